import { TICKS_PER_SECOND } from "../rules/numbers.js";
import type { Setup } from "../rules/setup.js";
import { initialState } from "../rules/step.js";
import { PATIENCE } from "./effort.js";
import { surveyRoad } from "./road-survey.js";
import type { Task } from "./simulator.js";
import { findSitesAhead } from "./sites-ahead.js";

/** The first wave whose delays outlast the bot's patience however early it is called, or -1. */
function endlessWaveOf({ level }: Setup): number {
  let seconds = 0;
  return level.waves.findIndex((wave) => {
    for (const { delay } of wave) seconds += delay;
    return seconds * TICKS_PER_SECOND >= PATIENCE;
  });
}

/** To win a level with `minLives` left, or all of them if it has fewer. */
export function taskFor(setup: Setup, minLives: number, budget: number): Task {
  const start = initialState(setup);
  const survey = surveyRoad(start.world);
  return {
    start,
    survey,
    sitesAhead: findSitesAhead(survey, setup.numbers),
    budget,
    livesToLose: Math.max(0, setup.level.life - Math.max(1, minLives)),
    endlessWave: endlessWaveOf(setup),
  };
}
