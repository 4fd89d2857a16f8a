import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { LocalDriver, LocalPresence, type MatchMakerDriver, matchMaker, type Presence } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import {
  type Dismissal,
  MAX_MESSAGE_BYTES,
  NET_PATH,
  PROTOCOL_VERSION,
  readRoomCode,
  type SeatRequest,
  seatRequestSchema,
} from "@gridcade/game-dungeon/protocol";
import { TICKS_PER_SECOND } from "@gridcade/game-dungeon/rules";
import { WebSocket } from "ws";
import { DungeonRoom } from "./dungeon-room.js";
import { GuardedSocket } from "./guarded-socket.js";
import { Metronome } from "./metronome.js";
import { DEFAULTS, type Settings } from "./settings.js";

const ROOM_NAME = "dungeon";
/** Past this a message is not even read: its socket is closed. */
const MAX_PAYLOAD = 64 * 1024;
/** While Redis is down its calls wait, and a player should not wait with them. */
const ANSWER_MS = 10_000;

/** What processes that share their rooms have in common. */
export interface Sharing {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  /** The address of this process's own page: a player's socket goes straight to the process that runs the room. */
  readonly ownUrl: string;
}

export interface Rooms {
  /** Takes the sockets that `server` is asked for under the page at `base`. */
  attach(server: Server, base: string): void;
  /** Answers a request for a seat. */
  answer(request: IncomingMessage, response: ServerResponse): Promise<void>;
  close(): Promise<void>;
}

type Answer = { readonly reservation: matchMaker.ISeatReservation } | { readonly failure: Dismissal };

const BUSY: Answer = { failure: "busy" };

/**
 * Starts Colyseus's matchmaker, of which a process has one. Its own HTTP routes are left out: they would hand a
 * visitor's options, a seed for one, to the room.
 */
export async function openRooms(settings: Settings, sharing?: Sharing): Promise<Rooms> {
  // Colyseus reads its constants, and Node 20 has none.
  Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });
  const { presence = new LocalPresence(), driver = new LocalDriver(), ownUrl } = sharing ?? {};
  const address = ownUrl && new URL(NET_PATH, ownUrl).href.replace(/^https?:\/\//, "");
  await matchMaker.setup(presence, driver, address, async () => matchMaker.processId);
  matchMaker.defineRoomType(ROOM_NAME, DungeonRoom);
  await matchMaker.accept();
  const transport = new WebSocketTransport({ noServer: true, maxPayload: MAX_PAYLOAD, WebSocket: GuardedSocket });
  const metronome = new Metronome(1000 / TICKS_PER_SECOND / (settings.speed ?? DEFAULTS.speed));
  let opening = 0;

  async function create(): Promise<Answer> {
    if (matchMaker.stats.local.roomCount + opening >= (settings.maxRooms ?? DEFAULTS.maxRooms)) return BUSY;
    opening++;
    const room = await matchMaker.createRoom(ROOM_NAME, { settings, metronome }).finally(() => opening--);
    return { reservation: await matchMaker.reserveSeatFor(room, {}) };
  }

  return {
    attach(server, base) {
      transport.attachToServer(server, { filter: ({ url = "" }) => url.startsWith(`${base}${NET_PATH}/`) });
    },
    async answer(request, response) {
      const [status, asked] = await readRequest(request);
      const answer =
        "version" in asked
          ? await Promise.race([
              (asked.code === undefined ? create() : join(asked)).catch(() => BUSY),
              delay(ANSWER_MS, BUSY, { ref: false }),
            ])
          : asked;
      response.statusCode = status;
      // The next request comes after a failure of the network, which a kept connection would not have survived.
      response.setHeader("Content-Type", "application/json").setHeader("Connection", "close");
      response.end(JSON.stringify(answer));
    },
    async close() {
      await matchMaker.gracefullyShutdown();
      transport.shutdown();
      presence.shutdown();
      await driver.shutdown();
    },
  };
}

async function join({ code = "", token, visit }: SeatRequest): Promise<Answer> {
  const roomId = readRoomCode(code);
  const room = roomId && (await matchMaker.getRoomById(roomId));
  if (!room) return { failure: "no-room" };
  const claim = { token, visit };
  try {
    const failure = await matchMaker.remoteRoomCall<DungeonRoom>(room.roomId, "objectionTo", [claim]);
    return failure ? { failure } : { reservation: await matchMaker.reserveSeatFor(room, claim) };
  } catch {
    // The check also clears away the rooms of a process that has died.
    return (await matchMaker.healthCheckProcessId(room.processId)) ? BUSY : { failure: "no-room" };
  }
}

async function readRequest(
  request: IncomingMessage,
): Promise<[status: number, SeatRequest | Answer | { error: string }]> {
  const { "content-type": type = "", "content-length": length } = request.headers;
  // Another site's page cannot send this type without asking first, and is never told yes.
  if (request.method !== "POST" || !type.startsWith("application/json"))
    return [400, { error: "a seat is asked for by a POST of application/json" }];
  if (!(Number(length) <= MAX_MESSAGE_BYTES))
    return [413, { error: `a request needs a Content-Length of ${MAX_MESSAGE_BYTES} at most` }];
  const body = (await json(request).catch(() => undefined)) as { version?: unknown } | undefined;
  if (typeof body?.version === "number" && body.version !== PROTOCOL_VERSION) return [200, { failure: "version" }];
  const asked = seatRequestSchema.safeParse(body).data;
  return asked ? [200, asked] : [400, { error: "a request is JSON: { version, code?, token? }" }];
}
