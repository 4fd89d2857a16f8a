import { expect, test } from "vitest";
import { island, STILL } from "../testing/island.js";

/** A meadow with the player alone on an islet. */
const meadow = (ducks, side = 60) =>
  [
    ...Array.from({ length: side }, (_, y) =>
      Array.from({ length: side }, (_, x) => (x === y && y < ducks ? "d" : ".")).join(""),
    ),
    "~".repeat(side),
    `@${"~".repeat(side - 1)}`,
    "~".repeat(side),
  ].join(" ");
const LONG = { duckShortestLife: 1e4, duckLongestLife: 1e4 };

test("a duck steps every 200 ms, and turns by itself on 0.5 % of steps", () => {
  // With no edge and no obstacle but the player, nearly every turn is the duck's own.
  const game = island(`@${".".repeat(199)} d${".".repeat(199)} ${`${".".repeat(200)} `.repeat(198)}`, {
    timings: LONG,
  });
  const [duck] = game.land().ducks;
  let [steps, turns] = [0, 0];
  for (let tick = 0; tick < 60 * 4000; tick++) {
    const { cell, direction } = duck;
    game.tick();
    steps += +(duck.cell !== cell);
    turns += +(duck.direction !== direction);
  }
  expect(steps).toBe(20_000);
  expect(Math.abs(turns - 100)).toBeLessThan(30);
});

test("a duck lives from 30 to 330 s", () => {
  const game = island(`@${"d".repeat(999)}`);
  const lives = game.land().ducks.map(({ life }) => life / 60);
  expect([Math.min(...lives), Math.max(...lives)]).toEqual([expect.closeTo(30.5, 0), expect.closeTo(329.5, 0)]);
  game.wait(180);
  expect(game.land().ducks).toHaveLength(lives.filter((life) => life > 180).length);
});

test.each([
  [5, 0.05],
  [6, 0.005],
  [99, 0.005],
  [100, 0],
])("with %i eggs on the map, a step lays one with a chance of %d", (eggs, odds) => {
  const game = island(meadow(12), { timings: LONG });
  const held = game.land().eggs;
  for (let tick = 0; tick < 60_000; tick++) {
    held.clear();
    // On cells that no duck can reach.
    for (let egg = 0; egg < eggs; egg++) held.set(3600 + egg, 0);
    game.tick();
  }
  expect(Math.abs(game.seen("lay").length / 60_000 - odds)).toBeLessThanOrEqual(odds / 6);
});

test("an incubator holds 100 eggs, and hatches one a minute on a free cell around it", () => {
  const game = island("~~~~~ ~@N.~ ~~~~~", { timings: STILL, quotas: [9] });
  game.land().incubators[0].eggs = 30;
  game.state.player.eggs = 100;
  game.press(">!>");
  expect([game.state.player.eggs, game.refusals()]).toEqual([30, ["incubator-full"]]);
  game.wait(59);
  expect(game.state.hatched).toBe(0);
  game.wait(1);
  expect(game.marking(new Set(game.land().ducks.map(({ cell }) => cell)))[1]).toBe("~@N*~");
});

test("an egg that is ready waits for a free cell", () => {
  const game = island("~~~~~ .@N~~ ~~~~~", { timings: { ...STILL, hatch: 1 } });
  game.land().incubators[0].eggs = 1;
  game.wait(5);
  expect(game.state.hatched).toBe(0);
  expect(game.press("<").state.hatched).toBe(1);
});

test("each quota is announced, and the last one wins", () => {
  const game = island("..... .@N.. .....", { timings: { ...STILL, hatch: 1 }, quotas: [1, 3] });
  game.land().incubators[0].eggs = 9;
  game.wait(9);
  expect([game.seen("quota").length, game.seen("won").length, game.state.hatched]).toEqual([1, 1, 3]);
});

test("the game is lost with the last duck only if no egg is left anywhere", () => {
  const timings = { duckShortestLife: 1, duckLongestLife: 1, layChanceWhenScarce: 0 };
  const outcome = (text, keys = "") => {
    const game = island(text, { timings }).press(keys);
    game.wait(2);
    return game.state.outcome;
  };
  expect([
    outcome("@.N~d~"),
    outcome("@eN~d~"),
    outcome("@eN~d~", ">"),
    outcome("@eN~d~", ">>!"),
    outcome("@.."),
  ]).toEqual(["lost", ...Array(4).fill("playing")]);
});
