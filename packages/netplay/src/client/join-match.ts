import type { Replay } from "@gridcade/render-loop";
import { type AnyGame, checkGame } from "../game.js";
import { encodeMessage, type RoomInfo } from "../protocol/messages.js";
import { readRoomCode } from "../protocol/room-code.js";
import { requestFor } from "./ask-host.js";
import { BadLink, checkConditions } from "./bad-link.js";
import { JoinError } from "./join-error.js";
import { openLink } from "./link.js";
import type { Frame, JoinOptions, LinkStatus, Match } from "./match.js";
import { type ClientOptions, MatchClient } from "./match-client.js";
import { PING_EVERY_MS } from "./ping-meter.js";

interface Pending<Value> {
  readonly promise: Promise<Value>;
  resolve(value: Value): void;
  reject(error: unknown): void;
}

function pending<Value>(): Pending<Value> {
  let settle!: Omit<Pending<Value>, "promise">;
  const promise = new Promise<Value>((resolve, reject) => {
    settle = { resolve, reject };
  });
  // Nobody has to wait for it.
  promise.catch(() => {});
  return { promise, ...settle };
}

/**
 * Takes a seat in the room that has this `code`, or opens a room. The match starts when the seats are full.
 *
 * @throws JoinError if there is no seat to be had.
 * @example const { code, seat, finished } = await joinMatch({ game, url, input });
 */
export async function joinMatch<State, Command, Setup, Event, SeatView>(
  options: JoinOptions<State, Command, Setup, Event, SeatView>,
): Promise<Match<Command, Setup, SeatView>> {
  const { url, setup, watch } = options;
  const game = checkGame(options.game as AnyGame);
  if (!/^https?:\/\/./.test(String(url)))
    throw new TypeError(`url must be a host's, with http:// or https://; got ${url}`);
  if (options.code === undefined && watch) throw new TypeError("to watch a match, give its code");
  const code = options.code === undefined ? undefined : readRoomCode(String(options.code));
  if (options.code !== undefined && !code) throw new JoinError("no-room");
  let conditions = checkConditions(options.conditions ?? {});
  let { token } = options;
  let status: LinkStatus | undefined;
  let ended = false;
  const [seated, finished] = [pending<void>(), pending<Replay>()];
  const [outward, inward] = [new BadLink(() => conditions), new BadLink(() => conditions)];

  function become(next: LinkStatus): void {
    const isNews = next !== status && (status !== undefined || next === "online");
    if (!isNews) return;
    status = next;
    options.onStatus?.(next);
  }

  function end(reason: LinkStatus, error: unknown): void {
    if (ended) return;
    ended = true;
    for (const timer of timers) clearInterval(timer);
    for (const way of [outward, inward]) way.clear();
    link.close();
    client.dropped();
    for (const promise of [seated, finished]) promise.reject(error);
    if (reason === "left") status = reason;
    else become(reason);
  }

  /** The rules, an input or a listener that throws leaves the page with nothing sound to go on from. */
  function guarded<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!ended) console.error("The match ends on this page, after an error:", error);
      return void end("failed", error);
    }
  }

  const client = new MatchClient({
    ...(options as Partial<ClientOptions>),
    game,
    now: () => performance.now(),
    send: (bytes) => outward.pass(() => link.send(bytes)),
    onSeated(seat) {
      token = seat.token;
      link.returnWith(watch ? { code: seat.code } : seat);
      become("online");
      seated.resolve();
    },
    onReplay: finished.resolve,
  });
  const link = openLink(
    url,
    { ...requestFor(game), ...(code ? { code, token, watch } : { setup }) },
    {
      onMessage: (bytes) =>
        inward.pass(() => guarded(() => client.hear(bytes) || end(client.fault, new JoinError(client.fault)))),
      onDrop() {
        for (const way of [outward, inward]) way.clear();
        client.dropped();
        become("reconnecting");
      },
      onEnd: (error) => inward.pass(() => end(error.reason, error)),
    },
  );
  const frame = (): Frame<SeatView> | undefined => guarded(() => client.frame() as Frame<SeatView> | undefined);
  const timers = [setInterval(() => client.ping(), PING_EVERY_MS)];
  // So that a match goes on with nothing to draw it, as for a bot.
  if (!game.viewFor) timers.push(setInterval(frame, 1000 / game.ticksPerSecond));

  await seated.promise;
  const room = (): RoomInfo => client.room as RoomInfo;
  const close = (): void => end("left", new JoinError("left"));
  return {
    code: room().code,
    finished: finished.promise as Promise<Replay<Command, Setup>>,
    get token() {
      return token as string;
    },
    get seat() {
      return room().seat;
    },
    get room() {
      return room();
    },
    get status() {
      return status as LinkStatus;
    },
    get view() {
      return client.follower?.view as SeatView | undefined;
    },
    get tick() {
      return client.follower?.tick ?? 0;
    },
    get replay() {
      return client.replay as Replay<Command, Setup> | undefined;
    },
    get quality() {
      return client.quality;
    },
    get conditions() {
      return conditions;
    },
    set conditions(next) {
      conditions = checkConditions(next);
    },
    frame,
    send: (command) => client.give(command as object),
    start: () => client.send({ type: "start" }),
    rematch: (seats = "same") => client.send({ type: "rematch", seats }),
    leave() {
      if (!ended) link.send(encodeMessage({ type: "leave" }));
      close();
    },
    close,
  } as Match<Command, Setup, SeatView>;
}
