import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "../../../../scripts/testing/engines/test.js";
import { resultsFor } from "./arithmetic.js";

test("sin, cos, atan2 and hashState give Node's results to the last bit", async ({ tab }) => {
  const usual = fc.integer().map((whole) => whole / 2e7);
  const edges = fc.constantFrom("0", "-0", "NaN", "Infinity", "-Infinity", String(Math.PI), "5e-324");
  const number = fc.oneof(usual.map(String), usual.map(String), fc.double().map(String), edges);
  const pairs = fc.sample(fc.tuple(number, number), { seed: 1, numRuns: 10_000 });
  const call = await tab.load(join(import.meta.dirname, "arithmetic.ts"));
  const [there, here] = [await call("resultsFor", pairs), resultsFor(pairs)];
  expect(here.filter((line, at) => line !== there[at])).toEqual([]);
});
