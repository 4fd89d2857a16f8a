import { expect, test } from "vitest";
import { fuzz } from "./fuzz.js";
import { describeResult } from "./report.js";
import { findTargets, inputAt } from "./target.js";

test.each([...findTargets()])("a short run of %s is clean", async (name, module) => {
  const { target } = await import(module);
  const runs = Math.min(1000, Math.ceil(target.runs / 50));
  const result = await fuzz(module, { seed: "ci", runs });
  expect(result.finds, describeResult(name, "ci", result)).toEqual([]);
  expect(result.tried).toBe(runs);
  // Inputs that all meet one fate are stopped at the door, and try nothing.
  expect(Object.keys(result.outcomes).length).toBeGreaterThan(1);
  expect(await inputAt(target, "ci", 7)).toEqual(await inputAt(target, "ci", 7));
});
