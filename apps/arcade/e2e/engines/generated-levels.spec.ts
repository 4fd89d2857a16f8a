import { join } from "node:path";
import { expect, test } from "../../../../scripts/testing/engines/test.js";
import { textOf } from "./generated-levels.js";

test("a seed gives the level that it gives in Node", async ({ tab }) => {
  const call = await tab.load(join(import.meta.dirname, "generated-levels.ts"));
  expect(await call("textOf", "day-2027-01-01", 3)).toBe(textOf("day-2027-01-01", 3));
});
