import { expect, test } from "vitest";
import { NUMBERS, numbersSchema } from "./numbers.js";

const [first] = NUMBERS.floors;

test.each([
  ["floors", 20, (count) => Array(count).fill(first)],
  ["cells across", 64, (width) => [{ ...first, width }]],
  ["cells down", 64, (height) => [{ ...first, height }]],
])("a replay's dungeon may have so many %s: %i", (_, most, floorsOf) => {
  const fits = (count) => numbersSchema.safeParse({ ...NUMBERS, floors: floorsOf(count) }).success;
  expect([fits(most), fits(most + 1)]).toEqual([true, false]);
});
