import { pilotOf } from "@gridcade/game-invaders/bot";
import {
  type Command,
  type GameEvent,
  invadersForTwo,
  NUMBERS_FOR_TWO,
  type Numbers,
  type State,
} from "@gridcade/game-invaders/rules";
import { createRun, type Run, sampleInputs } from "@gridcade/render-loop";

/** The third wave's pace from the start, and lives that outlast any measurement. */
export const BUSY_SKY: Numbers = {
  ...NUMBERS_FOR_TWO,
  ship: { ...NUMBERS_FOR_TWO.ship, lives: 1e6 },
  ramp: {
    ...NUMBERS_FOR_TWO.ramp,
    stages: NUMBERS_FOR_TWO.ramp.stages.slice(-1).map((stage) => ({ ...stage, score: 0 })),
  },
};

/** Two pilots' game so far, and each seat's commands on each of its ticks. */
export function flownFor(seconds: number): { run: Run<State, Command, Numbers, GameEvent>; scripts: Command[][][] } {
  const run = createRun(invadersForTwo, { setup: BUSY_SKY, seed: 1 });
  const pilots = [pilotOf(0), pilotOf(1)];
  const scripts: Command[][][] = [[], []];
  while (run.tick < seconds * invadersForTwo.ticksPerSecond) {
    for (const pilot of pilots) scripts[pilot.seat]?.push([...pilot.sample(run.state, run.tick)]);
    run.step(sampleInputs(invadersForTwo, pilots, run.state, run.tick));
  }
  return { run, scripts };
}
