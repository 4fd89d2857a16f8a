import { readFileSync } from "node:fs";
import { assertSound } from "@gridcade/playtest";
import { createRun, parseReplay, sampleInputs, verifyReplay } from "@gridcade/render-loop";
import { describe, expect, test } from "vitest";
import { ARCADE, ARCADE_FOR_TWO, invaders, invadersForTwo } from "../rules/index.js";
import { pilotOf } from "./index.js";

describe.each([
  ["one ship", invaders, ARCADE, [pilotOf(0)]],
  ["two ships", invadersForTwo, ARCADE_FOR_TWO, [pilotOf(0), pilotOf(1)]],
])("Arcade for %s", (_, game, setup, pilots) => {
  test("the pilot beats the mothership, and the score is what the events tell", () => {
    const run = createRun(game, { setup, seed: 1 });
    let told = 0;
    while (run.state.arcade.stage < 6 && run.state.lives > 0)
      for (const { points = 0 } of run.step(sampleInputs(game, pilots, run.state, run.tick))) told += points;
    expect(run.state.lives).toBeGreaterThanOrEqual(setup.ship.lives - 1);
    expect(run.state.score).toBe(told);
  });

  test("check finds nothing", () => assertSound(game, { setup, bots: () => pilots, budget: 60_000 }), 60_000);
});

test("a stored replay of Arcade still verifies", () => {
  const file = readFileSync(new URL("../../../../fixtures/replays/invaders-arcade-v1.replay.json", import.meta.url));
  const { ok, state } = verifyReplay(invaders, parseReplay(file, invaders).replay);
  expect([ok, state.lives, state.arcade.stage > 5]).toEqual([true, 0, true]);
});
