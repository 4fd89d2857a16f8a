import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundleForPage, expect, test } from "../../../scripts/testing/browser.js";
import { hashAtEnd } from "./same-everywhere.js";

test("the same inputs give one state hash at 30, 60 and 144 frames a second, in Node and in Chromium", async ({
  page,
}) => {
  const source = readFileSync(join(import.meta.dirname, "../levels/6-stone-quarry.tdl"), "utf8");
  await page.addScriptTag({ content: await bundleForPage(join(import.meta.dirname, "same-everywhere.ts"), "trial") });
  const hashes = [];
  for (const rate of [30, 60, 144]) {
    hashes.push(hashAtEnd(source, rate), await page.evaluate((args) => trial.hashAtEnd(...args), [source, rate]));
  }
  expect(hashes).toEqual(Array(6).fill(hashes[0]));
  expect(hashes[0]).toMatch(/^won [\da-f]{16}$/);
});
