import { SHEPHERD, TRAPPER } from "@gridcade/game-dungeon/rules";
import { expect, test } from "vitest";
import { resultOf, scoreOf } from "./score.js";

const WORST_FIRST = [
  { floor: 2, seconds: 400 },
  { floor: 5, seconds: 200 },
  { floor: 5, seconds: 201 },
  { out: 1, seconds: 100 },
  { out: 2, seconds: 300 },
  { out: 2, seconds: 299 },
];
const ended = ({ floor = 5, out = 0, seconds }) => ({
  outcome: out > 0 ? "escaped" : "perished",
  creatures: Array(out),
  floor: { number: floor },
  tick: 10 * seconds + 3,
});

test("what is better for the shepherd is worse for the trapper, and either's score tells the result", () => {
  const ranked = (seat) =>
    WORST_FIRST.map((result) => scoreOf(ended(result), seat))
      .sort((a, b) => a - b)
      .map(resultOf);
  expect(ranked(SHEPHERD)).toEqual(WORST_FIRST);
  expect(ranked(TRAPPER)).toEqual(WORST_FIRST.toReversed());
  expect(scoreOf({ outcome: "playing" }, SHEPHERD)).toBeUndefined();
});
