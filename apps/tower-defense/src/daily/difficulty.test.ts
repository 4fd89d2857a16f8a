import { expect, test } from "vitest";
import { difficultyOfDay } from "./difficulty.js";

test("the level of the day gets harder from Monday to Sunday", () => {
  const week = [11, 12, 13, 14, 15, 16, 17, 18].map((date) => difficultyOfDay(`day-2027-01-${date}`));
  expect(week).toEqual([1, 2, 2, 3, 3, 4, 5, 1]);
});
