import { createRun, defineGame } from "@gridcade/render-loop";
import * as z from "zod/mini";
import { timeToWin } from "../scores/scoring.js";

/** Walks by its commands, and is won at its `goal`. */
export const hiker = defineGame({
  name: "hiker",
  ticksPerSecond: 10,
  schemas: { setup: z.object({ goal: z.int().check(z.minimum(1)) }), command: z.object({ by: z.int() }) },
  init({ goal }, seed) {
    if (goal === 13) throw new Error("there is no thirteenth mile");
    return { at: 0, goal, seed };
  },
  step(state, commands) {
    for (const { by } of commands) state.at += by;
  },
  outcome: ({ at, goal }) => (at >= goal ? "won" : undefined),
});

export const scored = { game: hiker, scoring: timeToWin(hiker) };

/** Serves as a session: one tick for each of `steps`, with no command for a 0. */
export function hike(steps, { goal = 10, seed = "hill" } = {}) {
  const run = createRun(hiker, { setup: { goal }, seed, record: true });
  for (const by of steps) run.step(by ? [{ by }] : []);
  return { ...run, setup: { goal }, seed };
}
