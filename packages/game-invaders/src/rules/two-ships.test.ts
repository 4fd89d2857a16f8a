import { createRun, sampleInputs, verifyReplay } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { pilotOf } from "../bot/index.js";
import { range } from "../testing/range.js";
import { invaders, invadersForTwo, NUMBERS_FOR_TWO } from "./index.js";
import { centreOf } from "./state.js";

test("each seat flies and fires its own ship", () => {
  const { state, tick } = range({ ships: 2 });
  const [first, second] = [state.ship.x, state.second.ship.x];
  tick({ seat: 0, action: "right" }, { seat: 1, action: "left" }, { seat: 1, action: "fire", pressed: true });
  expect([state.ship.x, state.second.ship.x]).toEqual([first + 5, second - 5]);
  expect(state.lasers.map((laser) => centreOf(laser).x)).toEqual([expect.closeTo(centreOf(state.second.ship).x)]);
});

test("a crash costs a life of both, and only the ship that crashed is away", () => {
  const { state, put, tick } = range({ ships: 2 });
  const { x, y } = centreOf(state.second.ship);
  put("invader", x, y);
  tick();
  expect([state.lives, state.away, state.second.away]).toEqual([2, 0, 60]);
});

test("a special shot that one ship catches, the other may fire", () => {
  const { state, put, tick } = range({ ships: 2 });
  const { x, y } = centreOf(state.ship);
  put("beam", x, y);
  put("invader", centreOf(state.second.ship).x, 100);
  tick();
  tick({ seat: 1, action: "beam", pressed: true });
  expect([state.beams, state.beam, state.second.beam, state.score]).toEqual([0, 0, 90, 10]);
});

test("two pilots keep the invariant, and their replay opens as any other of Invaders", () => {
  const run = createRun(invadersForTwo, { setup: NUMBERS_FOR_TWO, seed: 3, record: true });
  while (run.tick < 1800) {
    run.step(sampleInputs(invadersForTwo, [pilotOf(0), pilotOf(1)], run.state, run.tick));
    invaders.invariant(run.state);
  }
  expect(run.state.score).toBeGreaterThan(200);
  expect(verifyReplay(invaders, run.replay()).ok).toBe(true);
});
