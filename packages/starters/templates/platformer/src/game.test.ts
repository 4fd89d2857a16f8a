import { createRun, verifyReplay } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import meadow from "../levels/1-meadow.tmx";
import { type Action, game, isStanding } from "./game";

/** A game that needs no browser. `play` holds some actions for so many ticks. */
function start() {
  const run = createRun(game, { setup: meadow, record: true });
  function play(ticks: number, ...actions: Action[]) {
    for (let tick = 0; tick < ticks; tick++) run.step(actions.map((action) => ({ action, pressed: tick === 0 })));
  }
  play(30);
  return { run, play, hero: run.state.heroes[0] };
}

test("a jump leaves the ground, and comes back to it", () => {
  const { play, hero } = start();
  const ground = hero.y;
  play(5, "jump");
  expect(hero.y).toBeLessThan(ground);
  play(300);
  expect([hero.y, isStanding(hero)]).toEqual([ground, true]);
});

test("running right picks up a gem, and the replay plays the same", () => {
  const { run, play } = start();
  play(80, "right");
  expect(run.state.gone).not.toEqual([]);
  expect(verifyReplay(game, run.replay()).ok).toBe(true);
});
