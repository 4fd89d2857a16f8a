import { SHEPHERD, TRAPPER } from "@gridcade/game-dungeon/rules";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  commandsOf,
  SHORT_MATCH,
  sitDown,
  startBareHost,
  startMatch,
  startProxy,
  until,
  verifiedReplay,
} from "./testing/players.js";

let host: Awaited<ReturnType<typeof startBareHost>>;
beforeAll(async () => {
  host = await startBareHost({ numbers: SHORT_MATCH, speed: 10, returnSeconds: 20 });
});
afterAll(() => host.stop());

test("a match is played to its end with 200 ms of delay each way", async () => {
  const slow = await startBareHost({ numbers: SHORT_MATCH, speed: 4, seed: "slow" });
  try {
    const network = await startProxy(slow.url, { delay: 200 });
    const { shepherd, trapper } = await startMatch(network.url);
    shepherd.play();
    trapper.play();
    const replay = await verifiedReplay(shepherd);
    expect(await verifiedReplay(trapper)).toEqual(replay);
    expect(shepherd.views.some(({ creatures }) => creatures.some(({ intent }) => intent === "obey"))).toBe(true);
    expect(trapper.events.flat().map(({ type }) => type)).toContain("place");
    for (const { statuses, views } of [shepherd, trapper]) {
      expect(statuses).toEqual(["online"]);
      expect(views).toHaveLength(replay.ticks + 1);
    }
  } finally {
    await slow.stop();
  }
});

test("a bot takes over from a player who is not back in time, and grants a rematch at once", async () => {
  const { shepherd, trapper } = await startMatch(host.url);
  shepherd.link.close();
  await until(() => trapper.other.holder === "bot");
  const countdown = trapper.rooms.flatMap(({ seats }) => seats[SHEPHERD].returnSeconds ?? []);
  expect(countdown).toEqual(Array.from({ length: 20 }, (_, gone) => 20 - gone));
  expect(commandsOf(await verifiedReplay(trapper), SHEPHERD)).not.toEqual([]);

  trapper.link.rematch("swap");
  await until(() => trapper.room.match === 2);
  expect(trapper.room).toMatchObject({ seat: SHEPHERD, seats: [{ holder: "here" }, { holder: "bot" }] });
  const second = await verifiedReplay(trapper);
  expect(commandsOf(second, TRAPPER)).not.toEqual([]);
  expect(commandsOf(second, SHEPHERD)).toEqual([]);
});

test("a rematch starts when both ask for the same, with a new seed, and a token follows its player", async () => {
  const { shepherd: creator, trapper: guest, code } = await startMatch(host.url);
  const first = await verifiedReplay(creator);
  creator.link.rematch("swap");
  guest.link.rematch("same");
  await until(() => guest.room.seats.every(({ rematch }) => rematch));
  expect(guest.room).toMatchObject({ match: 1, phase: "over", seats: [{ rematch: "swap" }, { rematch: "same" }] });

  guest.link.rematch("swap");
  await until(() => creator.view.seat === TRAPPER && guest.view.seat === SHEPHERD);
  const started = creator.rooms.find(({ match }) => match === 2);
  const seats = [{ holder: "here" }, { holder: "here" }];
  expect(started).toEqual({ code, seat: TRAPPER, match: 2, phase: "playing", seats, spectators: 0 });
  expect(Object.keys(guest.view)).not.toContain("hand");
  expect(guest.view.cells).toContain(" ");

  const back = await sitDown(host.url, { code, token: creator.link.token });
  expect(back.room.seat).toBe(TRAPPER);
  await until(() => back.view);
  const second = await verifiedReplay(back);
  expect(first.seed).toMatch(/^[0-9a-f]{32}$/);
  expect(second.seed).not.toContain(first.seed);
});
