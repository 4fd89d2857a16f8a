import { readFileSync } from "node:fs";
import { createRun, findDivergence, parseReplay, verifyReplay } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { invaders, NUMBERS } from "../rules/index.js";
import { pilot } from "./index.js";

function flown(seed, ticks) {
  const run = createRun(invaders, { setup: NUMBERS, seed, record: true });
  while (run.tick < ticks && run.state.lives > 0) run.step(pilot.sample(run.state, run.tick));
  return run;
}

test.each([1, 2, 3])("the bot is still flying after a minute, with a fair score (seed %i)", (seed) => {
  const { state } = flown(seed, 3600);
  expect(state.lives).toBeGreaterThan(0);
  expect(state.score).toBeGreaterThan(600);
});

test("two games played side by side do not disturb each other", () => {
  expect(findDivergence(invaders, flown(4, 1800).replay())).toBeUndefined();
});

test("a replay stored by the first release still verifies", () => {
  const file = readFileSync(new URL("../../../../fixtures/replays/invaders-v1.replay.json", import.meta.url));
  expect(verifyReplay(invaders, parseReplay(file, invaders).replay)).toMatchObject({ ok: true, state: { lives: 0 } });
});
