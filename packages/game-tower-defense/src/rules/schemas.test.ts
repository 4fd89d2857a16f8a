import { expect, test } from "vitest";
import { NUMBERS } from "./numbers.js";
import { setupSchema } from "./schemas.js";

const arrow = (change) => ({ towers: { ...NUMBERS.towers, arrow: { ...NUMBERS.towers.arrow, ...change } } });
const faults = (change) =>
  setupSchema.safeParse({ numbers: { ...NUMBERS, ...change } }).error.issues.filter(({ path }) => path[0] !== "level");

test.each([
  ["a shot's speed", 1, 0.99, (shotSpeed) => arrow({ shotSpeed })],
  ["a shot's speed", 1000, 1001, (shotSpeed) => arrow({ shotSpeed })],
  ["a range", 100, 101, (far) => arrow({ range: [1, far] })],
  ["an arrow's flight past its target", 100, 101, (pierceLength) => ({ pierceLength })],
  ["the number of upgrades", 100, 101, (count) => ({ upgradeCosts: Array(count).fill(1) })],
])("in a replay, %s may be %d and not %d", (_, within, past, change) => {
  expect(faults(change(within))).toEqual([]);
  expect(faults(change(past))).toHaveLength(1);
});
