import { hashState } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { chase } from "../testing/chase.js";
import { playOnBadLinks, simulatedRoom } from "../testing/simulated-match.js";

const game = chase();

/** An input that gives what the test says, and notes when. */
function hands() {
  const own = {
    held: undefined,
    once: [],
    asked: [],
    sample(_, tick) {
      own.asked.push(tick + 1);
      return [...own.once.splice(0), ...(own.held ? [{ action: own.held, pressed: false }] : [])];
    },
  };
  return own;
}

function twoPlayers(link = {}, second = {}) {
  const room = simulatedRoom({ game, setup: { ticks: 1200 } });
  const inputs = [hands(), hands()];
  const pages = [room.join({ ...link, input: inputs[0] }), room.join({ ...link, ...second, input: inputs[1] })];
  room.pass(5000);
  return { room, inputs, pages, runners: (page) => page.client.follower.view.runners };
}

test("on bad links, every page ends with the host's hash and a replay that verifies", () => {
  // In the last seven, stalls and drops follow hard on one another. `pnpm bench netplay` plays a thousand.
  const matches = [0, 1, 2, 3, 4, 107, 280, 284, 364, 627, 667, 953].map(playOnBadLinks);
  expect(matches.flatMap(({ faults }) => faults)).toEqual([]);
  for (const what of ["stalls", "drops", "shouts"])
    expect(matches.reduce((sum, match) => sum + match[what], 0)).toBeGreaterThan(12);
});

test.each([
  { delay: 0, inputDelay: 0 },
  { delay: 150, inputDelay: 1 },
  { delay: 250, inputDelay: 2 },
])("with $delay ms each way, a key shows after $inputDelay more ticks, and is never taken back", (expected) => {
  const { room, inputs, pages, runners } = twoPlayers({ delay: expected.delay, frameMs: 1 });
  const { follower } = pages[0].client;
  const pressedAt = follower.tick;
  inputs[0].held = "left";
  while (runners(pages[0])[0].x === 0) room.pass(1);
  expect(follower.tick - pressedAt).toBe(1 + expected.inputDelay);
  expect(pages[0].client.quality.inputDelay).toBe(expected.inputDelay);
  for (let passed = 0; passed < 1000; passed++) {
    room.pass(1);
    expect(runners(pages[0])[0].x).toBe(Math.max(-20, pressedAt + expected.inputDelay - follower.tick));
  }
  expect(runners(pages[1])[0].x).toBe(-20);
});

test("another player is taken to go on, and is put back when they turn out to have stopped", () => {
  const { room, inputs, pages, runners } = twoPlayers({ delay: 60 });
  inputs[1].held = "left";
  room.pass(100);
  inputs[1].held = undefined;
  const seen = Array.from({ length: 100 }, () => {
    room.pass(10);
    return runners(pages[0])[1].x;
  });
  expect(Math.min(...seen)).toBeLessThan(seen.at(-1));
  expect(seen.at(-1)).toBe(runners(pages[1])[1].x);
});

test("when a link gets slower and a clock runs slow, commands soon land on their own tick again", () => {
  const { room, inputs, pages } = twoPlayers({ delay: 20, skew: -0.01 });
  pages[0].delay = 200;
  room.pass(5000);
  const before = inputs[0].asked.length;
  inputs[0].once.push({ shout: 1 });
  room.pass(12_000);
  const [[tick]] = pages[0].client.replay.commands;
  expect(tick).toBe(inputs[0].asked[before]);
});

test("a command that a stall makes late still counts, and its event comes once", () => {
  const { room, inputs, pages } = twoPlayers({ delay: 30 });
  pages[0].stall(2500, "up");
  inputs[0].once.push({ shout: 7 });
  inputs[0].held = "right";
  room.pass(50);
  expect(pages[0].events).toHaveLength(1);
  room.pass(6000);
  for (const { events } of pages) expect(events).toMatchObject([{ type: "shout", shout: 7 }]);

  inputs[0].once.push({ shout: 7 });
  room.pass(500);
  for (const { events } of pages) expect(events).toHaveLength(2);
});

test("the input of a long stall is not refused when it all arrives", () => {
  const { room, inputs, pages } = twoPlayers();
  pages[0].stall(4500, "up");
  for (let shout = 0; shout < 90; shout++) {
    inputs[0].once.push({ shout });
    room.pass(50);
  }
  room.pass(3000);
  expect([pages[0].refusals, pages[0].events.length, pages[1].events.length]).toEqual([[], 90, 90]);
});

test("a page that hears nothing stands still after a second and a half", () => {
  const { room, pages } = twoPlayers();
  pages[0].stall(4000, "down");
  room.pass(3000);
  expect(pages[0].client.quality.predicted).toBe(90);
  room.pass(2000);
  expect(pages[0].client.quality.predicted).toBeLessThan(15);
});

test("the keys of a page that has stopped are let go", () => {
  const { room, inputs, pages } = twoPlayers();
  inputs[0].held = "jump";
  room.pass(3000);
  pages[0].hidden = true;
  room.pass(20_000);
  const held = pages[1].client.replay.commands.reduce((ticks, [, count]) => ticks + count, 0);
  expect(held).toBeGreaterThan(180);
  expect(held).toBeLessThan(250);
});

test("a page that drifts is told the tick and the member, and is put right", () => {
  const faulty = {
    ...game,
    step(state, commands, emit) {
      game.step(state, commands, emit);
      if (state.left === 1200 - 437) state.coin++;
    },
  };
  const { room, pages } = twoPlayers({ delay: 100 }, { game: faulty });
  room.pass(17_000);
  expect(pages.map(({ drifts }) => drifts)).toEqual([[], [{ tick: 437, member: "coin" }]]);
  expect(hashState(pages[1].client.follower.view)).toBe(hashState(pages[0].client.follower.view));
});

test("a player who changes keys on every tick stays within the host's rate", () => {
  const room = simulatedRoom({ game, setup: { ticks: 3600 } });
  const input = { sample: (_, tick) => [{ action: tick % 2 ? "left" : "right", pressed: true }] };
  const pages = [room.join({ input, delay: 80, jitter: 40 }), room.join({ input })];
  room.pass(62_000);
  expect(pages.map(({ refusals, client }) => [refusals, client.replay.ticks])).toEqual([0, 1].map(() => [[], 3600]));
});
