import { expect, test } from "vitest";
import { range } from "../testing/range.js";
import { waveOf } from "./index.js";

test("a wave begins at each step of the ramp", () => {
  const { state } = range();
  const scores = [0, 740, 750, 1490, 1500, 2490, 2500, 10_500];
  expect(scores.map((score) => waveOf({ ...state, score }))).toEqual([1, 1, 2, 2, 3, 3, 4, 12]);
});

test("only the kill that crosses a step announces the next wave", () => {
  const game = range();
  game.state.score = 730;
  const announced = [740, 750, 760].map(() => {
    game.put("invader", 250, 400);
    game.tap("fire");
    game.wait(0.5);
    return game.count("next-wave");
  });
  expect([game.state.score, announced]).toEqual([760, [0, 1, 1]]);
});
