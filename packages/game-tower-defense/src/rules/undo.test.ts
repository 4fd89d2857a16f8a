import { createRandom, pick } from "@gridcade/random";
import { createRun, verifyReplay } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { arena } from "../testing/arena.js";
import { NUMBERS, refusalOf, rewindToWave, setupFor, tickAtTime, towerDefense } from "./index.js";

const UNDO = { type: "undo" };
const HOLD = { type: "hold" };

test.each([1, 2, 3, 4])("orders that had no effect yet are undone one by one, in full (seed %i)", (seed) => {
  const { state, order } = arena({ PLANTS: 2, PATH: "4R2D3L3U" }, NUMBERS, { undo: true });
  const random = createRandom(seed);
  const position = () => structuredClone([state.gold, state.towers, state.felled]);
  const past = Array.from({ length: 20 }, () => {
    const before = position();
    const orders = towerDefense.moves(state, 0).flat();
    const types = ["build", "upgrade", "sell", "clear-tree"].filter((type) => orders.some((of) => of.type === type));
    const type = pick(random, types);
    order(
      pick(
        random,
        orders.filter((of) => of.type === type),
      ),
    );
    return before;
  });
  for (const before of past.reverse()) {
    order(UNDO);
    expect(position()).toEqual(before);
  }
  expect(refusalOf(state, UNDO)).toBe("nothing-to-undo");
});

test("once its tower has fired, an order gives back what a sale would, and those before it are final", () => {
  const game = arena({ MONEY: 100, WAVES: "[(10,0)]" }, NUMBERS, { undo: true });
  const tower = game.build("arrow", 4, 3, { damage: 1 });
  game.until("fired");
  game.order(UNDO);
  expect([game.state.gold, tower.spent, tower.levels.damage]).toEqual([20 + 21, 50, 0]);
  expect(refusalOf(game.state, UNDO)).toBe("nothing-to-undo");
});

test("without the option, nothing is undone", () => {
  const game = arena();
  game.build("arrow", 4, 3);
  expect(refusalOf(game.state, UNDO)).toBe("nothing-to-undo");
});

/** The first wave is called, the second comes by itself, and the third is called over it. */
function played() {
  const { level } = arena({ PATH: "6R", WAVES: "[(1,0)];[(10,0)];[(10,0)]" }).state.world;
  const run = createRun(towerDefense, { setup: setupFor(level), record: true });
  const wait = (until) => {
    while (!until(run.state)) run.step();
  };
  wait(({ time }) => time === 30);
  run.step([{ type: "build", tower: "arrow", x: 3, y: 3 }, HOLD]);
  run.step([{ type: "call-wave" }, HOLD]);
  wait(({ monsters }) => monsters[0]?.kind === "stone-giant");
  run.step([{ type: "call-wave" }, HOLD]);
  wait(({ outcome }) => outcome !== "playing");
  return run.replay();
}

test.each([1, 2, 3])("a retry of wave %i starts just before it, and its replay is true", (wave) => {
  const replay = played();
  const rewind = rewindToWave(replay, wave);
  let step = rewind.next();
  while (!step.done) step = rewind.next();
  const run = createRun(towerDefense, { setup: replay.setup, snapshot: step.value, record: true });
  expect([run.state.waves.started, run.state.towers.length, run.state.lives]).toEqual([wave - 1, 1, 20]);
  if (wave === 1) expect([run.state.time, run.state.gold]).toEqual([30, 8950]);
  run.step(wave === 2 ? [] : [{ type: "call-wave" }]);
  run.step();
  expect(run.state.waves.started).toBe(wave);
  expect(verifyReplay(towerDefense, run.replay()).ok).toBe(true);
});

test("a rival's replay is followed by time, which orders do not take", () => {
  const replay = played();
  expect([29, 30, 31, 1e6].map((time) => tickAtTime(replay, time))).toEqual([29, 32, 33, replay.ticks]);
});
