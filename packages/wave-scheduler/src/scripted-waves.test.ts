import fc from "fast-check";
import { expect, test } from "vitest";
import { advanceWaves, callNextWave, nextWave, startWaves } from "./index.js";

const scriptOf = (...waves) => ({
  waves: waves.map((delays) => delays.map((delay, name) => ({ name, delay }))),
  firstBreak: 20,
  laterBreak: 5,
});
const BUSY = { clear: false };
const CLEAR = { clear: true };
const types = (events) => events.map(({ type }) => type);

/** The frames, counted from 1, on which spawns come. */
function spawnFrames(script, rate, frames) {
  const state = startWaves(script);
  const found = [];
  for (let frame = 1; frame <= frames; frame++) {
    for (const event of advanceWaves(script, state, 1 / rate, BUSY)) if (event.type === "spawn") found.push(frame);
  }
  return found;
}

test("each delay counts from the spawn before, and the first from the wave's start", () => {
  expect(spawnFrames(scriptOf([1, 0.5, 0.6000000000000001]), 60, 2000)).toEqual([1260, 1290, 1326]);
});

test.each([30, 60, 144, 165])("ten thousand delays of 0.1 s end on time at %i frames a second", (rate) => {
  expect(spawnFrames(scriptOf(Array(10_000).fill(0.1)), rate, 1021 * rate).at(-1)).toBe(1020 * rate);
});

test("spawns are due at the same instants however time is sliced", () => {
  const seconds = (max) => fc.double({ min: 0, max, noNaN: true });
  const property = fc.property(fc.array(seconds(3), { minLength: 1 }), fc.array(seconds(9)), (delays, slices) => {
    const script = scriptOf(delays);
    const state = startWaves(script);
    const instants = [];
    let now = 0;
    for (const slice of [...slices, 100]) {
      now += slice;
      for (const event of advanceWaves(script, state, slice, BUSY)) if (event.spawn) instants.push(now - event.late);
    }
    let due = 20;
    expect(instants).toHaveLength(delays.length);
    for (const [index, delay] of delays.entries()) {
      due += delay;
      expect(instants[index]).toBeCloseTo(due, 6);
    }
  });
  fc.assert(property, { seed: 1 });
});

test("several spawns come in one slice, in order", () => {
  const script = scriptOf([0, 0, 0.001, 9]);
  const events = advanceWaves(script, startWaves(script), 20.5, BUSY);
  expect(events.map((event) => event.spawn?.name ?? event.type)).toEqual(["wave-started", 0, 1, 2]);
});

test("the next wave waits for a clear board, then for its break", () => {
  const script = scriptOf([1], [1]);
  const state = startWaves(script);
  expect(types(advanceWaves(script, state, 500, CLEAR))).toEqual(["wave-started", "spawn"]);
  expect(advanceWaves(script, state, 500, BUSY)).toEqual([]);
  expect(nextWave(script, state)).toEqual({ wave: 1, spawns: script.waves[1], callable: true });
  expect(types(advanceWaves(script, state, 2, CLEAR))).toEqual(["wave-cleared"]);
  expect(nextWave(script, state).startsIn).toBe(3);
  expect(types(advanceWaves(script, state, 4, CLEAR))).toEqual(["wave-started", "spawn"]);
  expect(nextWave(script, state)).toBeUndefined();
  expect(types(advanceWaves(script, state, 0, CLEAR))).toEqual(["wave-cleared", "done"]);
  expect(advanceWaves(script, state, 99, CLEAR)).toEqual([]);
});

test("a wave can be called during a break or on a busy board, but not while one is spawning", () => {
  const script = scriptOf([1], [1]);
  const state = startWaves(script);
  expect(callNextWave(script, state)).toBe(true);
  expect(types(advanceWaves(script, state, 0.5, BUSY))).toEqual(["wave-started"]);
  expect(callNextWave(script, state)).toBe(false);
  advanceWaves(script, state, 0.5, BUSY);
  expect(callNextWave(script, state)).toBe(true);
  expect(types(advanceWaves(script, state, 1, BUSY))).toEqual(["wave-started", "spawn"]);
  expect(callNextWave(script, state)).toBe(false);
});

test("a state saved as JSON goes on as the original does, even before an endless delay", () => {
  const script = scriptOf([1, 2, 1e308]);
  const state = startWaves(script);
  advanceWaves(script, state, 21 + 1 / 165, BUSY);
  const saved = JSON.parse(JSON.stringify(state));
  expect(advanceWaves(script, saved, 60, BUSY)).toEqual(advanceWaves(script, state, 60, BUSY));
  expect(JSON.parse(JSON.stringify(saved))).toEqual(state);
});

test("an empty script is done, and an empty wave only waits for the board", () => {
  expect(startWaves(scriptOf()).phase).toBe("done");
  const script = scriptOf([]);
  const state = startWaves(script);
  expect(types(advanceWaves(script, state, 20, CLEAR))).toEqual(["wave-started"]);
  expect(state.phase).toBe("clearing");
});

test.each([-1, Number.NaN])("a slice of %d seconds is the caller's mistake", (seconds) => {
  const script = scriptOf([1]);
  expect(() => advanceWaves(script, startWaves(script), seconds, BUSY)).toThrow(RangeError);
});

test("a script with no breaks goes straight from wave to wave", () => {
  const script = { waves: [[{ delay: 0 }], [{ delay: 0 }]] };
  const state = startWaves(script);
  const types = () => advanceWaves(script, state, 0, { clear: true }).map(({ type }) => type);
  expect([types(), types()]).toEqual([
    ["wave-started", "spawn"],
    ["wave-cleared", "wave-started", "spawn"],
  ]);
});

test("a wrong time is refused at the start, with its place, and not when the game gets to it", () => {
  const waves = [[{ delay: 1 }], [{ delay: 1 }, { delay: Number.NaN }]];
  expect(() => startWaves({ waves })).toThrow("waves[1][1].delay is a number of seconds, 0 or more; got NaN");
  expect(() => startWaves({ waves: [], laterBreak: -1 })).toThrow("laterBreak");
});
