import { createRun, encodeReplay, hashState, parseReplay, verifyReplay } from "@gridcade/render-loop";
import fc from "fast-check";
import { expect, test } from "vitest";
import { arena } from "../testing/arena.js";
import { plantAt, setupFor, TARGETINGS, TOWER_KINDS, TRACKS, towerDefense } from "./index.js";

const WIDE = { PADDING: "60,60,60,60", PATH: "1R" };

function census(state) {
  const counts = { tree: 0, bush: 0, flower: 0 };
  for (let y = 0; y < 50; y++) for (let x = 0; x < 120; x++) counts[plantAt(state, x, y)]++;
  return { trees: counts.tree / 6000, shrubs: (counts.bush + counts.flower) / 6000 };
}

test.each([
  [0, 0, 0],
  [1, 0, 0.4],
  [2, 0.1, 0.4],
])("PLANTS=%i grows trees on %d of the grass and shrubs on %d", (PLANTS, trees, shrubs) => {
  const found = census(arena({ ...WIDE, PLANTS }).state);
  expect(Math.abs(found.trees - trees)).toBeLessThanOrEqual(trees / 8);
  expect(Math.abs(found.shrubs - shrubs)).toBeLessThanOrEqual(shrubs / 8);
});

test("plants keep their places beside the road when the padding or the waves change", () => {
  const near = (fields) => {
    const { state } = arena({ PLANTS: 2, ...fields });
    const { x, y } = state.world.board.start;
    return Array.from({ length: 40 }, (_, step) => plantAt(state, x + step, y - 1));
  };
  expect(near({ PADDING: "999999,999999,999999,999999", WAVES: "[(2,2)]" })).toEqual(near({}));
  expect(near({})).toContain("tree");
});

test("a tree blocks building until it is cleared, for 20 gold; a bush does not", () => {
  const game = arena({ ...WIDE, PLANTS: 2, MONEY: 120 });
  const find = (plant) => ({
    x: Array.from({ length: 99 }).findIndex((_, x) => plantAt(game.state, x, 0) === plant),
    y: 0,
  });
  const tree = find("tree");
  expect(game.order({ type: "build", tower: "arrow", ...tree })).toEqual([{ type: "refused", reason: "tree" }]);
  game.order({ type: "clear-tree", ...tree });
  game.order({ type: "build", tower: "arrow", ...tree });
  game.order({ type: "build", tower: "arrow", ...find("bush") });
  expect([game.state.towers.length, game.state.gold]).toEqual([2, 0]);
});

test.each([
  ["on the road", { type: "build", tower: "arrow", x: 5, y: 3 }, "not-grass"],
  ["on water", { type: "build", tower: "arrow", x: 0, y: 1 }, "not-grass"],
  ["off the board", { type: "build", tower: "arrow", x: -1, y: 4 }, "not-grass"],
  ["on a tower", { type: "build", tower: "arrow", x: 1, y: 1 }, "occupied"],
  ["beyond one's means", { type: "build", tower: "arrow", x: 2, y: 1 }, "no-gold"],
  ["for an upgrade beyond one's means", { type: "upgrade", track: "rate", x: 1, y: 1 }, "no-gold"],
  ["to sell nothing", { type: "sell", x: 2, y: 1 }, "no-tower"],
  ["to clear no tree", { type: "clear-tree", x: 2, y: 1 }, "no-tree"],
])("an order %s is refused and changes nothing", (_, order, reason) => {
  const game = arena({ MONEY: 79, WATER: 1 });
  game.build("arrow", 1, 1);
  const before = hashState(towerDefense.save(game.state));
  expect(game.order(order)).toEqual([{ type: "refused", reason }]);
  expect(hashState(towerDefense.save(game.state))).toBe(before);
});

test("selling gives back 70 % of all that was spent", () => {
  const game = arena({ MONEY: 100 });
  game.build("arrow", 1, 1, { special: 1 });
  game.order({ type: "sell", x: 1, y: 1 });
  expect(game.state).toMatchObject({ gold: 70, towers: [], time: 0 });
});

test("whatever a player does, gold and lives stay whole and positive, and the replay verifies", () => {
  const tile = { x: fc.integer({ min: 0, max: 6 }), y: fc.integer({ min: 0, max: 4 }) };
  const command = fc.oneof(
    fc.record({ type: fc.constant("build"), tower: fc.constantFrom(...TOWER_KINDS), ...tile }),
    fc.record({ type: fc.constant("upgrade"), track: fc.constantFrom(...TRACKS), ...tile }),
    fc.record({ type: fc.constant("aim"), targeting: fc.constantFrom(...TARGETINGS), ...tile }),
    fc.record({ type: fc.constantFrom("sell", "clear-tree"), ...tile }),
    fc.record({ type: fc.constantFrom("call-wave", "hold") }),
  );
  const { level } = arena({
    MONEY: 600,
    PLANTS: 2,
    PATH: "4R2D3L3U",
    WAVES: "[(1,0)_(9,.2)_(8,.3)];[(7,0)_(4,0)_(10,1)]",
  }).state.world;
  const property = fc.property(fc.array(fc.tuple(command, fc.nat(40)), { minLength: 30, maxLength: 80 }), (moves) => {
    const run = createRun(towerDefense, { setup: setupFor(level), record: true });
    for (const [move, wait] of moves) {
      run.step([{ seat: 0, ...move }]);
      for (let tick = 0; tick < wait; tick++) run.step();
      expect(Number.isInteger(run.state.gold) && run.state.gold >= 0 && run.state.lives >= 0).toBe(true);
    }
    expect(verifyReplay(towerDefense, parseReplay(encodeReplay(run.replay()), towerDefense).replay).ok).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
