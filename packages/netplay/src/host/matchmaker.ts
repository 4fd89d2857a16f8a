import { LocalDriver, LocalPresence, matchMaker } from "@colyseus/core";
import { WebSocket } from "ws";
import { NET_PATH } from "../protocol/messages.js";
import { HostError } from "./host-error.js";
import { MatchRoom } from "./match-room.js";

export const ROOM_NAME = "match";

/** How a process shares its rooms with others. */
export interface Sharing {
  readonly redis: string;
  /** A player's socket goes straight to the process that runs the room. */
  readonly ownUrl: string;
}

let running: { users: number; readonly isShared: boolean; stop(): Promise<void> } | undefined;
let lastTurn: Promise<unknown> = Promise.resolve();

function inTurn(work: () => Promise<void>): Promise<void> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => {});
  return turn;
}

async function start(sharing?: Sharing): Promise<() => Promise<void>> {
  // Colyseus reads its constants, and Node 20 has none.
  Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });
  const { presence, driver } = sharing
    ? await (await import("./redis.js")).shareThrough(sharing.redis)
    : { presence: new LocalPresence(), driver: new LocalDriver() };
  const address = sharing && new URL(NET_PATH, sharing.ownUrl).href.replace(/^https?:\/\//, "");
  await matchMaker.setup(presence, driver, address, async () => matchMaker.processId);
  matchMaker.defineRoomType(ROOM_NAME, MatchRoom);
  await matchMaker.accept();
  return async () => {
    await matchMaker.gracefullyShutdown();
    presence.shutdown();
    await driver.shutdown();
  };
}

/** Colyseus has one matchmaker a process. The first host starts it, and the last to call what this gives stops it. */
export async function useMatchmaker(sharing?: Sharing): Promise<() => Promise<void>> {
  await inTurn(async () => {
    if (running && (sharing || running.isShared))
      throw new HostError("A host that shares rooms through Redis must be the only one in its process.");
    running ??= { users: 0, isShared: sharing !== undefined, stop: await start(sharing) };
    running.users++;
  });
  return () =>
    inTurn(async () => {
      if (!running || --running.users > 0) return;
      const { stop } = running;
      running = undefined;
      await stop();
    });
}
