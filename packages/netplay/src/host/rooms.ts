import type { Server } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { createRun, hashState } from "@gridcade/render-loop";
import { type AnyGame, checkGame } from "../game.js";
import type { Dismissal, SeatInfo, SeatRequest } from "../protocol/messages.js";
import { readRoomCode } from "../protocol/room-code.js";
import { GuardedSocket } from "./guarded-socket.js";
import type { MatchRoom, Opening } from "./match-room.js";
import { ROOM_NAME, type Sharing, useMatchmaker } from "./matchmaker.js";
import { Metronome } from "./metronome.js";
import { DEFAULTS, type HostedGame, type RoomOptions, type Settings } from "./settings.js";

/** Past this a message is not even read: its socket is closed. */
const MAX_PAYLOAD = 64 * 1024;
/** While Redis is down its calls wait, and a player should not wait with them. */
const ANSWER_MS = 10_000;
/** How long a host that stops waits for its players to hang up. */
const CLOSING_MS = 1000;

export type Answer =
  | { readonly reservation: object }
  | { readonly holder: SeatInfo["holder"] }
  | { readonly failure: Dismissal; readonly detail?: string };

export interface Rooms {
  /** Takes the sockets that `server` is asked for at those paths. */
  attach(server: Server, isOurs: (path: string) => boolean): void;
  /** `pageUrl` is where other players find the page that asks. */
  answer(request: SeatRequest, pageUrl?: string): Promise<Answer>;
  /** Hosts these from now on, and closes the rooms that are open. */
  replace(games: readonly Settings[]): Promise<void>;
  close(): Promise<void>;
}

const BUSY: Answer = { failure: "busy" };

/** @throws for a game that cannot be hosted, or a setup that it refuses. */
export function settingsOf(games: readonly HostedGame[], options: RoomOptions): Settings[] {
  const { returnSeconds, maxRooms, seed, speed } = options;
  const all = games.map(({ game: given, setup, setups, bot }) => {
    const game = checkGame(given as AnyGame);
    if (setups && (setup !== undefined || setups.length === 0))
      throw new TypeError(`"${game.name}" is hosted with a setup, or with a list of one or more setups`);
    for (const own of setups ?? (setup === undefined ? [] : [setup])) tryOut(game, own);
    const byHash = setups && new Map(setups.map((each) => [hashState(each), each]));
    return { returnSeconds, maxRooms, seed, speed, setup, setups: byHash, bot, game } as Settings;
  });
  const twice = all.find(({ game }, at) => all.findIndex((other) => other.game.name === game.name) < at);
  if (twice) throw new TypeError(`two of a host's games are named "${twice.game.name}"`);
  return all;
}

function tryOut(game: Settings["game"], setup: unknown): void {
  createRun(game, { setup, seed: "trial", record: true });
}

/** @throws for a setup that no room is opened with. */
function setupFor({ game, setup, setups }: Settings, asked: unknown): unknown {
  if (setup !== undefined) return setup;
  if (!setups) {
    tryOut(game, asked);
    return asked;
  }
  const own = asked === undefined ? setups.values().next().value : setups.get(hashState(asked));
  if (own === undefined) throw new RangeError("the host has no such level");
  return own;
}

function withMetronomes(games: readonly Settings[]): Map<string, Pick<Opening, "settings" | "metronome">> {
  return new Map(
    games.map((settings) => {
      const { game, speed = DEFAULTS.speed } = settings;
      return [game.name, { settings, metronome: new Metronome(1000 / game.ticksPerSecond / speed, game.name) }];
    }),
  );
}

/** Colyseus's own HTTP routes are left out: they would hand a visitor's options, a seed for one, to the room. */
export async function openRooms(games: readonly Settings[], sharing?: Sharing): Promise<Rooms> {
  const release = await useMatchmaker(sharing);
  const transport = new WebSocketTransport({ noServer: true, maxPayload: MAX_PAYLOAD, WebSocket: GuardedSocket });
  let hosted = withMetronomes(games);
  const open = new Map<string, MatchRoom>();
  let creating = 0;

  async function create(request: SeatRequest, pageUrl?: string): Promise<Answer> {
    const { settings: own, metronome } = hosted.get(request.game) ?? {};
    if (!own || !metronome) return { failure: "no-game" };
    if (request.rulesVersion !== own.game.rulesVersion) return { failure: "version" };
    if (open.size + creating >= (own.maxRooms ?? DEFAULTS.maxRooms)) return BUSY;
    let settings: Settings;
    try {
      settings = { ...own, pageUrl, setup: setupFor(own, request.setup) };
    } catch (error) {
      return { failure: "bad-setup", detail: (error as Error).message };
    }
    creating++;
    // In a function, as Colyseus copies a room's options.
    const opening = (): Opening => ({ settings, metronome, open });
    const room = await matchMaker.createRoom(ROOM_NAME, { opening }).finally(() => creating--);
    return { reservation: await matchMaker.reserveSeatFor(room, {}) };
  }

  async function join({ code = "", game, rulesVersion, token, visit, watch, peek }: SeatRequest): Promise<Answer> {
    const roomId = readRoomCode(code);
    const room = roomId && (sharing || open.has(roomId)) && (await matchMaker.getRoomById(roomId));
    if (!room) return { failure: "no-room" };
    const claim = { token, visit, watch };
    const call = (method: "objectionTo" | "peek", value: unknown): Promise<unknown> =>
      matchMaker.remoteRoomCall<MatchRoom>(room.roomId, method, [value] as never);
    try {
      const failure = (await call("objectionTo", { ...claim, game, rulesVersion })) as Dismissal | undefined;
      if (failure) return { failure };
      if (peek) return { holder: (await call("peek", token ?? "")) as SeatInfo["holder"] };
      return { reservation: await matchMaker.reserveSeatFor(room, claim) };
    } catch {
      // The check also clears away the rooms of a process that has died.
      return (await matchMaker.healthCheckProcessId(room.processId)) ? BUSY : { failure: "no-room" };
    }
  }

  async function shutRooms(): Promise<void> {
    const shut = Promise.allSettled([...open.values()].map((room) => room.shut()));
    await Promise.race([shut, delay(CLOSING_MS, undefined, { ref: false })]);
  }

  return {
    attach(server, isOurs) {
      transport.attachToServer(server, { filter: ({ url = "" }) => isOurs(url) });
    },
    answer: (request, pageUrl) =>
      Promise.race([
        (request.code === undefined ? create(request, pageUrl) : join(request)).catch(() => BUSY),
        delay(ANSWER_MS, BUSY, { ref: false }),
      ]),
    replace(others) {
      hosted = withMetronomes(others);
      return shutRooms();
    },
    async close() {
      await shutRooms();
      transport.shutdown();
      await release();
    },
  };
}
