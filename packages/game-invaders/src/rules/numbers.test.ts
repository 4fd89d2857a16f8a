import { expect, test } from "vitest";
import { NUMBERS, numbersSchema } from "./numbers.js";

const issue = (part, change) =>
  numbersSchema.safeParse({ ...NUMBERS, [part]: { ...NUMBERS[part], ...change } }).error?.issues[0].message;

test.each(["laser", "deserter", "bonus"])("a replay whose %s never leaves the field is refused", (part) => {
  expect(issue(part, {})).toBeUndefined();
  expect(issue(part, { speed: 0 })).toContain("limit of 5000 bodies");
});

test("a field is as wide as 5,000 bodies allow", () => {
  expect(issue("field", { width: 1000 })).toBeUndefined();
  expect(issue("field", { width: 1100 })).toContain("limit of 5000 bodies");
});
