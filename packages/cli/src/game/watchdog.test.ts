import { expect, test } from "vitest";
import { isStuck } from "./watchdog.js";

test.each([
  ["spins for 9 s", "step", 9, 9, false],
  ["spins for 10 s", "step", 10, 10, true],
  ["sleeps for 10 s", "loading", 10, 0.05, true],
  ["has had 2 s of a busy processor in 20", "loading", 20, 2, false],
  ["has had 5 s of a busy processor in 20", "step", 20, 5, true],
  ["has had 3 s of a busy processor in 30", "step", 30, 3, true],
  ["is a module's own search, and spins for 30 s", "search", 30, 30, false],
])("whether a call that %s is stuck", (_, activity, seconds, processorSeconds, stuck) => {
  expect(isStuck(activity, { seconds, processorSeconds })).toBe(stuck);
});
