import { expect, test } from "vitest";
import { advanceRamp, startRamp } from "./index.js";

const ramp = {
  stages: [
    { score: 0, interval: 2, size: 3 },
    { score: 100, interval: 1, size: 6 },
  ],
  beyond: { every: 50, size: 2, rate: 0.5 },
};

test.each([
  [-5, 2, 3],
  [99, 2, 3],
  [100, 1, 6],
  [149, 1, 6],
  [200, 0.5, 10],
])("at a score of %i a batch comes every %d s, of up to %i", (score, interval, size) => {
  const state = startRamp();
  const slices = [0, interval - 0.001, 0.001];
  expect(slices.map((seconds) => advanceRamp(ramp, state, seconds, score))).toEqual([[size], [], [size]]);
});

test.each([1, 30, 144, 165])("an hour brings the same batches in slices of 1/%i s", (rate) => {
  const state = startRamp(2);
  let batches = 0;
  for (let slice = 0; slice < 3600 * rate; slice++) batches += advanceRamp(ramp, state, 1 / rate, 0).length;
  expect(batches).toBe(1800);
});

test("a long slice brings several batches, and a saved state goes on as the original does", () => {
  const state = startRamp();
  expect(advanceRamp(ramp, state, 2.5, 100)).toEqual([6, 6, 6]);
  expect(advanceRamp(ramp, JSON.parse(JSON.stringify(state)), 0.5, 0)).toEqual([3]);
});

test("an interval of nothing is the caller's mistake", () => {
  expect(() => advanceRamp({ stages: [{ score: 0, interval: 0, size: 1 }] }, startRamp(), 1)).toThrow(RangeError);
});

test.each([
  ["a score of NaN", ramp, 1, Number.NaN],
  ["a step every 0 points", { ...ramp, beyond: { every: 0, size: 1, rate: 0 } }, 1, 0],
  ["a rate that slows to a stop", { ...ramp, beyond: { every: 50, size: 1, rate: -1 } }, 1, 150],
  ["a size of NaN", { stages: [{ score: 0, interval: 1, size: Number.NaN }] }, 1, 0],
  ["a slice of more batches than a list should hold", ramp, Number.POSITIVE_INFINITY, 0],
])("%s is refused, and the state is as it was", (_, wrong, seconds, score) => {
  const state = startRamp();
  expect(() => advanceRamp(wrong, state, seconds, score)).toThrow(RangeError);
  expect(state).toEqual(startRamp());
});
