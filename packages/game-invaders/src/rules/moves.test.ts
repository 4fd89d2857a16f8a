import { createRun } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { range } from "../testing/range.js";
import { invaders, NUMBERS } from "./index.js";

const movesOf = (state) => invaders.moves(state, 0).map((move) => move.map(({ action }) => action).join(" "));

test("the moves are those that would do something", () => {
  const { state, wait, tap } = range();
  expect(movesOf(state)).toEqual(["", "left", "right", "fire", "left fire", "right fire"]);
  state.beams = 1;
  wait(2, "left");
  expect(movesOf(state)).toEqual(["", "right", "fire", "right fire", "beam", "right beam"]);
  tap("beam");
  expect(movesOf(state)).toEqual(["", "right"]);
});

test("a ship that is away can only wait, and the last one loses the game", () => {
  const { state, wait, put } = range({ ship: { ...NUMBERS.ship, lives: 2 } });
  put("invader", 250, 540);
  wait(0.1);
  expect([movesOf(state), invaders.outcome(state, 0)]).toEqual([[""], undefined]);
  wait(4);
  put("invader", 250, 540);
  wait(0.1);
  expect(invaders.outcome(state, 0)).toBe("lost");
});

test("a greedy search on moves and progress scores, and loses no life", () => {
  let run = createRun(invaders, { setup: NUMBERS, seed: 1 });
  while (run.tick < 1200) {
    const tried = invaders.moves(run.state, 0).map((move) => {
      const branch = run.fork();
      for (let tick = 0; tick < 30; tick++) branch.step(tick < 10 ? move : []);
      for (let tick = 0; tick < 10; tick++) branch.step(move);
      return branch;
    });
    [run] = tried.reverse().sort((a, b) => invaders.progress(b.state, 0) - invaders.progress(a.state, 0));
  }
  expect(run.state.lives).toBeGreaterThanOrEqual(3);
  expect(run.state.score).toBeGreaterThan(30);
});
