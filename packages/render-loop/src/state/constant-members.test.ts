import { expect, test } from "vitest";
import { createRun, defineGame, verifyReplay } from "../index.js";

const rules = {
  init: (speed) => ({ world: { speed, paths: () => [] }, x: 0 }),
  step(state) {
    state.x += state.world.speed;
  },
};
const game = defineGame({ ...rules, constant: ["world"] });

test("a constant member is shared by forks, and is in no snapshot or hash", () => {
  const byHand = defineGame({
    ...rules,
    save: ({ x }) => ({ x }),
    load: (saved, { world }) => ({ ...saved, world }),
  });
  const run = createRun(defineGame(game), { setup: 3, record: true });
  run.step();
  const fork = run.fork();
  fork.step();
  expect([run.state.x, fork.state.x]).toEqual([3, 6]);
  expect(fork.state.world).toBe(run.state.world);
  expect(verifyReplay(byHand, fork.replay()).ok).toBe(true);
  const snapshot = JSON.parse(JSON.stringify(fork.snapshot()));
  expect(createRun(game, { setup: 3, snapshot }).state).toMatchObject({ x: 6, world: { speed: 3 } });
});

test("an edited game takes it from the new setup", () => {
  const run = createRun(game, { setup: 10, edited: { tick: 1, saved: { x: 3 } } });
  run.step();
  expect(run.state.x).toBe(13);
});

test("without it, a member called world is state like any other", () => {
  const run = createRun(defineGame({ init: () => ({ world: { age: 0 } }), step: ({ world }) => void world.age++ }));
  run.fork().step();
  expect(run.state.world.age).toBe(0);
});

test("a slip in it is refused", () => {
  expect(() => defineGame({ ...rules, constant: "world" })).toThrow("must list members");
  expect(() => defineGame({ ...rules, constant: ["world"], save: () => 1 })).toThrow("not both");
  const misspelt = defineGame({ ...rules, constant: ["wold"] });
  expect(() => createRun(misspelt, { setup: 1, record: true })).toThrow('"wold", but the state has no such member');
});
