import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fixtureFolder } from "../../../../scripts/testing/samples.js";
import { createLoop, createManualClock, createRun, hashState, verifyReplay } from "../index.js";

/** Its state has all that JSON would lose, and the hero is held twice. */
const garden = {
  name: "garden",
  init({ seeds }, seed) {
    const hero = { x: 0, best: Number.POSITIVE_INFINITY, drift: -0, held: undefined };
    return { seed, seeds, hero, all: [hero], soil: new Uint8Array(4), met: new Set([hero]), by: new Map([[1, hero]]) };
  },
  step({ hero, soil, seeds }, commands) {
    for (const { action } of commands) {
      if (action === "walk") hero.x++;
      else soil[hero.x % 4] += seeds.pop() ?? 0;
    }
  },
};
const SETUP = { seeds: [1, 2, 3] };
const [WALK, SOW] = [[{ action: "walk" }], [{ action: "sow" }]];
const stored = (value) => JSON.parse(JSON.stringify(value));
const holding = (state) => ({ init: () => state, step() {} });

function play(run, ticks) {
  for (let left = ticks; left > 0; left--) run.step(run.tick % 7 === 6 ? SOW : WALK);
  return run;
}

const COPIES = {
  fork: (_game, run) => run.fork(),
  snapshot: (game, run, options) => createRun(game, { ...options, snapshot: stored(run.snapshot()) }),
};

describe.each(Object.entries(COPIES))("a %s", (_, copyOf) => {
  test("goes on as the run would, and leaves the run alone", () => {
    const run = play(createRun(garden, { setup: SETUP, seed: "a" }), 10);
    const copy = copyOf(garden, run, { setup: SETUP });
    const before = structuredClone(run.state);
    play(copy, 20);
    expect(run.state).toStrictEqual(before);
    expect([copy.tick, copy.state]).toStrictEqual([30, play(run, 20).state]);
    expect(SETUP.seeds).toEqual([1, 2, 3]);
  });

  test("holds an object once where the run does", () => {
    const { hero, all, met, by } = copyOf(garden, createRun(garden, { setup: SETUP }), { setup: SETUP }).state;
    expect([all[0], ...met, by.get(1)].map((one) => one === hero)).toEqual([true, true, true]);
  });

  test.each([0, 3, 29, 30, 31])("made at tick %i has a replay from tick 0", (ticks) => {
    const options = { setup: SETUP, seed: 4, record: true };
    const run = play(createRun(garden, options), ticks);
    const copy = play(copyOf(garden, run, options), 70 - ticks);
    run.step(SOW);
    expect(copy.replay()).toEqual(play(createRun(garden, options), 70).replay());
    expect(verifyReplay(garden, run.replay()).ok).toBe(true);
  });

  test("keeps any plain data", () => {
    const leaves = [fc.double(), fc.string(), fc.boolean(), fc.constantFrom(null, undefined)];
    const key = fc.oneof(fc.string(), fc.constantFrom("$", "of", "__proto__", "constructor"));
    const data = fc.anything({
      key,
      values: leaves,
      withMap: true,
      withSet: true,
      withNullPrototype: true,
      withSparseArray: true,
    });
    const typed = fc.oneof(fc.float32Array(), fc.float64Array(), fc.int16Array(), fc.uint8ClampedArray());
    fc.assert(
      fc.property(data, typed, (value, numbers) => {
        const game = holding([value, numbers, value]);
        const { state } = copyOf(game, createRun(game));
        expect(state).toEqual([value, numbers, value]);
        expect(hashState(state)).toBe(hashState([value, numbers, value]));
        expect(state[0]).toBe(state[2]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test("names what is not plain data", () => {
    const game = holding({ hero: { at: new URL("a:b") } });
    expect(() => copyOf(game, createRun(game))).toThrow("state.hero.at holds an instance of URL");
  });
});

test("two typed arrays over the same bytes are forked as such, and refused by a snapshot", () => {
  const whole = new Uint8Array(4);
  const run = createRun(holding({ whole, half: whole.subarray(2), bytes: Buffer.from("a") }));
  const { state } = run.fork();
  state.half[0] = state.bytes[0]++;
  expect([state.whole[2], whole[2], run.state.bytes[0]]).toEqual([97, 0, 97]);
  expect(run.snapshot).toThrow("two typed arrays over the same bytes");
});

test("forks share the world, and start no game anew", () => {
  let starts = 0;
  const game = {
    init: () => ({ world: { number: ++starts }, x: 0 }),
    step: (state) => void state.x++,
    save: ({ x }) => x,
    load: (x, { world }) => ({ world, x }),
  };
  const run = createRun(game);
  expect([run.fork().fork().state.world === run.state.world, starts]).toEqual([true, 1]);
  const inPlace = { ...game, load: (x, state) => Object.assign(state, { x }) };
  expect(createRun(inPlace).fork).toThrow("load must return a new state");
});

test("starting from a snapshot runs no tick, and keeps the rules' version", () => {
  const game = { init: (_setup, _seed, version) => ({ version }), step() {} };
  const snapshot = play(createRun(game, { record: true }), 100).snapshot();
  const newer = { ...game, rulesVersion: 2, step: () => expect.unreachable() };
  expect(createRun(newer, { snapshot, record: true }).replay()).toMatchObject({ ticks: 100, rulesVersion: 1 });
});

test("a loop starts from a snapshot, and gives one", () => {
  const clock = createManualClock();
  const snapshot = play(createRun(garden, { setup: SETUP }), 5).snapshot();
  const loop = createLoop({ game: garden, setup: SETUP, snapshot, clock }).start();
  clock.advance(50);
  play(loop.fork(), 3);
  expect([loop.snapshot().tick, loop.state.hero.x]).toEqual([8, 5]);
});

test.each([
  [{ format: "gridcade-replay" }, "this is not a snapshot"],
  [{ version: 3 }, "version 3, and 2 is the newest known"],
  [{ game: "other\u001b" }, 'a snapshot of "other\\u001b", not of "garden"'],
  [{ rulesVersion: 3 }, "needs rules of version 3, not 1"],
  [{ tick: -1 }, '"tick" is not a whole number'],
  [{ tick: 99 }, "its recording does not reach its tick"],
  [{ recording: null }, "its recording does not reach its tick"],
  [{ recording: undefined }, "was not recorded"],
  [{ state: { hero: 1 } }, "its state does not have its hash"],
  [{ state: { $: "Date" } }, "its state does not have its hash"],
  [{ setupHash: "0" }, "made with another setup"],
])("a snapshot with %j is refused", (change, message) => {
  const options = { setup: SETUP, record: true };
  const snapshot = { ...play(createRun(garden, options), 5).snapshot(), ...change };
  expect(() => createRun(garden, { ...options, snapshot })).toThrow(message);
});

test("a snapshot with no setup says that it needs one", () => {
  const snapshot = createRun(garden, { setup: SETUP }).snapshot();
  expect(() => createRun(garden, { snapshot })).toThrow("does not hold its setup");
});

test("the stored snapshot of version 1 opens whole", () => {
  const options = { setup: SETUP, seed: "sample", record: true };
  const run = play(createRun(garden, options), 40);
  const snapshot = JSON.parse(readFileSync(join(fixtureFolder("snapshots"), "garden-v1.snapshot.json"), "utf8"));
  const loaded = createRun(garden, { ...options, snapshot });
  expect([loaded.state, loaded.replay()]).toStrictEqual([run.state, run.replay()]);
});
