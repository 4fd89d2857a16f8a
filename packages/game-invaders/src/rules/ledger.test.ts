import { createRun, sampleInputs } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { pilot } from "../bot/index.js";
import { invaders, NUMBERS } from "./index.js";

test.each([1, 2, 3])("the score and the lives add up to what the events tell (seed %i)", (seed) => {
  const run = createRun(invaders, { setup: NUMBERS, seed });
  const told = { score: 0, lives: NUMBERS.ship.lives };
  while (!invaders.outcome(run.state, 0)) {
    // The pilot leaves after a minute, so that the game ends.
    for (const event of run.step(run.tick < 3600 ? sampleInputs(invaders, [pilot], run.state, run.tick) : [])) {
      if (event.type === "killed") told.score += event.points;
      else if (event.type === "caught-life") told.lives++;
      else if (event.type === "ship-lost") told.lives--;
    }
  }
  expect(run.state).toMatchObject(told);
  expect(told.score).toBeGreaterThan(0);
});
