import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fuzz } from "./fuzz.js";
import { describeResult } from "./report.js";
import { inputAt } from "./target.js";
import { target as planted } from "./testing/planted.js";

const PLANTED = new URL("testing/planted.ts", import.meta.url).href;

test("a throw, a hang, a leak and a crash are each caught and saved, and the run goes on", async () => {
  const saveIn = mkdtempSync(join(tmpdir(), "fuzz-test-"));
  onTestFinished(() => rmSync(saveIn, { recursive: true }));
  const result = await fuzz(PLANTED, { seed: "a", saveIn, limits: { megabytes: 256, seconds: 2 } });
  expect(result.finds).toMatchObject([
    { kind: "throw", index: 1, count: 2 },
    { kind: "hang", index: 4 },
    { kind: "memory", index: 6 },
    { kind: "crash", index: 8 },
  ]);
  expect(result).toMatchObject({ tried: 12, planned: 12 });
  for (const { index, savedAs } of result.finds)
    expect(readFileSync(savedAs, "utf8")).toBe(inputAt(planted, "a", index));
  expect(describeResult("planted", "a", result)).toContain("pnpm fuzz planted --seed a --from 4 --runs 1");
});

test("one input is tried again from its seed and index", async () => {
  const { finds, tried } = await fuzz(PLANTED, { seed: "b", from: 2, runs: 1 });
  expect(tried).toBe(1);
  expect(finds[0].message).toContain(`planted in ${inputAt(planted, "b", 2)}`);
});

test("a target that does not load is a find, not a clean run", async () => {
  const { finds, tried } = await fuzz(new URL("job.ts", import.meta.url).href, { seed: "a" });
  expect(tried).toBe(0);
  expect(finds).toMatchObject([{ kind: "crash", message: expect.stringContaining('exports no "target"') }]);
});
