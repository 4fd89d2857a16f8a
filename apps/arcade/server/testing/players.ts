import { join } from "node:path";
import { createBot } from "@gridcade/game-dungeon/bot";
import { networkDungeon } from "@gridcade/game-dungeon/protocol";
import { dungeon, NUMBERS } from "@gridcade/game-dungeon/rules";
import { joinMatch } from "@gridcade/netplay";
import { verifyReplay } from "@gridcade/render-loop";
import { expect, onTestFinished, vi } from "vitest";
import { openProxy } from "../../../../scripts/testing/proxy.js";
import { startHost } from "../../../../scripts/testing/servers.js";

/** A host that needs no build. */
export const startBareHost = (flags = {}) => startHost({ page: join(import.meta.dirname, "page"), ...flags });

/** It lasts as long as the test. */
export async function startProxy(hostUrl, options) {
  const proxy = await openProxy(hostUrl, options);
  onTestFinished(proxy.close);
  return proxy;
}

/** One floor, and a flock that soon starves: the match ends whatever the players do. */
export const SHORT_MATCH = {
  floors: NUMBERS.floors.slice(0, 1),
  hunger: { seconds: 15, pangSeconds: 1 },
  cards: { seconds: 1 },
};

/** The timeout only guards against a hang. */
export const until = (holds) => vi.waitUntil(holds, { timeout: 100_000, interval: 10 });

export const holdersIn = ({ seats }) => seats.map(({ holder }) => holder).join();

/** A player of the dungeon who keeps all that they are told. After `play()`, a bot gives their commands. */
export async function sitDown(url, target = {}) {
  let playing = false;
  const player = {
    rooms: [],
    views: [],
    events: [],
    statuses: [],
    refusals: [],
    get room() {
      return player.rooms.at(-1);
    },
    get view() {
      return player.views.at(-1);
    },
    /** The other seat. */
    get other() {
      return player.room.seats[1 - player.room.seat];
    },
    play() {
      playing = true;
    },
    /** Waits for the match to go on by a few ticks. */
    async seesTicks(count = 3) {
      const seen = player.views.length;
      await until(() => player.views.length >= seen + count);
    },
  };
  player.link = await joinMatch({
    game: networkDungeon,
    url,
    ...target,
    input(seat) {
      const bot = createBot(seat, "hard", 1);
      return { sample: (view, tick) => (playing && view.outcome === "playing" ? bot.sample(view, tick) : []) };
    },
    onRoom: (room) => player.rooms.push(room),
    onStatus: (status) => player.statuses.push(status),
    onRefused: (reason) => player.refusals.push(reason),
    onView(view, events) {
      player.views.push(view);
      player.events.push(events);
    },
  });
  onTestFinished(() => player.link.leave());
  return player;
}

/** Two players whose match has begun. */
export async function startMatch(shepherdUrl, trapperUrl = shepherdUrl) {
  const shepherd = await sitDown(shepherdUrl);
  const trapper = await sitDown(trapperUrl, { code: shepherd.link.code });
  await until(() => shepherd.view && trapper.view);
  return { shepherd, trapper, code: shepherd.link.code };
}

/** Why a player gets no seat. */
export const failureOf = (url, target) =>
  sitDown(url, target).then(
    () => "seated",
    (error) => error.reason ?? error,
  );

/** Waits for the end, then runs the replay again. */
export async function verifiedReplay(player) {
  await until(() => player.room.phase === "over" && player.link.replay);
  const { replay } = player.link;
  const verdict = verifyReplay(dungeon, replay);
  expect(verdict.message).toBeUndefined();
  expect([verdict.state.outcome, replay.ticks]).toEqual([player.view.outcome, player.view.tick]);
  return replay;
}

export const commandsOf = (replay, seat) =>
  replay.commands.flatMap(([, , commands]) => commands).filter((command) => command.seat === seat);
