import { expect, test } from "vitest";
import { distanceAfter, ticksToWalk } from "./walking.js";

test.each([
  [0, 0.96 / 60],
  [0.0123, 1.44 / 60],
  [255.99, 3 / 60],
  [1e-7, 1 / 64 + 2 ** -45],
])("from %d by strides of %d, the sum is the rules' own to the last bit", (start, stride) => {
  let distance = start;
  for (let ticks = 1; ticks <= 300_000; ticks++) {
    distance += stride;
    if (ticks > 50 && ticks % 4999 !== 0) continue;
    expect(distanceAfter(start, stride, ticks)).toBe(distance);
    expect(ticksToWalk(start, stride, distance)).toBe(ticks);
  }
});
