import { createRun, type Replay } from "@gridcade/render-loop";
import type { Command } from "../rules/commands.js";
import { towerDefense } from "../rules/game.js";
import { TICKS_PER_SECOND } from "../rules/numbers.js";
import type { Setup } from "../rules/setup.js";
import type { Tower } from "../rules/state.js";
import type { Attempt, Ending, Given } from "./attempt.js";
import type { Standing } from "./checkpoint.js";
import { DEFAULT_BUDGET, PATIENCE } from "./effort.js";
import { search } from "./search.js";

export interface Progress {
  readonly simulations: number;
  readonly budget: number;
  /** The furthest so far, from 0. */
  readonly wave: number;
}

export interface PlaytestOptions {
  /** How many simulations the search may run. A long or crowded one counts as several. */
  readonly budget?: number;
  /** A win must keep this many lives, or all of them on a level that has fewer. */
  readonly minLives?: number;
  readonly onProgress?: (progress: Progress) => void;
}

/** A win, or else the attempt that came nearest. Finding no win does not show that the level cannot be won. */
export interface Playtest {
  /** "too-long" is past four hours of play; "too-heavy" is a game that the budget did not cover. */
  readonly outcome: Ending["reason"];
  /** One for each wave played. Without a win, the last is the wave in which the attempt ended. */
  readonly waves: readonly Standing[];
  /** Those that stood at the end. */
  readonly towers: readonly Tower[];
  readonly ticks: number;
  readonly simulations: number;
  /** Plays the attempt again from the start, and records it. */
  replay(): Replay<Command, Setup>;
}

function record(setup: Setup, { orders, ending }: Attempt): Replay<Command, Setup> {
  const run = createRun(towerDefense, { setup, record: true });
  for (let next = 0; run.tick < ending.time; ) {
    const commands = [];
    while (orders[next]?.time === run.tick) commands.push({ seat: 0, ...(orders[next++] as Given).order });
    run.step(commands);
  }
  const { outcome, lives } = run.state;
  if (lives !== ending.standing.lives || (ending.reason === "won" && outcome !== "won"))
    throw new Error("the bot's orders play otherwise than they did in its search");
  return run.replay();
}

/** The first wave whose delays outlast the bot's patience however early it is called, or -1. */
function endlessWaveOf({ level }: Setup): number {
  let seconds = 0;
  return level.waves.findIndex((wave) => {
    for (const { delay } of wave) seconds += delay;
    return seconds * TICKS_PER_SECOND >= PATIENCE;
  });
}

/** Searches for a win with a player's commands and gold. The same level and options give the same attempt anywhere. */
export function playtest(setup: Setup, options: PlaytestOptions = {}): Playtest {
  const { budget = DEFAULT_BUDGET, minLives = 1, onProgress } = options;
  const { best, simulations } = search(createRun(towerDefense, { setup }).state, {
    budget,
    spare: Math.max(0, setup.level.life - Math.max(1, minLives)),
    endlessWave: endlessWaveOf(setup),
    onAttempt: ({ ending }, done) => onProgress?.({ simulations: done, budget, wave: ending.wave }),
  });
  const { reason, wave, standing, towers, time } = best.ending;
  const waves = [...best.checkpoints.slice(1, wave + 1).map((next) => next.standing), standing];
  return { outcome: reason, waves, towers, ticks: time, simulations, replay: () => record(setup, best) };
}
