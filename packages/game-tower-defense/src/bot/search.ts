import type { Search } from "@gridcade/playtest";
import { type CommandRun, createRun } from "@gridcade/render-loop";
import type { Command } from "../rules/commands.js";
import { towerDefense } from "../rules/game.js";
import { TICKS_PER_SECOND } from "../rules/numbers.js";
import type { Setup } from "../rules/setup.js";
import type { Attempt } from "./attempt.js";
import { type Details, detailsOf } from "./details.js";
import { DEFAULT_BUDGET, PATIENCE } from "./effort.js";
import { searchPlans } from "./local-search.js";

function commandsOf({ orders, ending }: Attempt): CommandRun<Command>[] {
  const runs: [number, number, (Command & { seat: number })[]][] = [];
  for (const { time, order } of orders) {
    if (time >= ending.time) break;
    if (runs.at(-1)?.[0] !== time + 1) runs.push([time + 1, 1, []]);
    runs.at(-1)?.[2].push({ seat: 0, ...order });
  }
  return runs;
}

/** The first wave whose delays outlast the bot's patience however early it is called, or -1. */
function endlessWaveOf({ level }: Setup): number {
  let seconds = 0;
  return level.waves.findIndex((wave) => {
    for (const { delay } of wave) seconds += delay;
    return seconds * TICKS_PER_SECOND >= PATIENCE;
  });
}

function reasonOf({ outcome, wave }: Details, waveCount: number, minLives: number): string | undefined {
  const where = `wave ${wave + 1} of ${waveCount}`;
  switch (outcome) {
    case "won":
      return undefined;
    case "leaked":
      return `the best attempt fell ${minLives > 1 ? `below ${minLives} lives ` : ""}in ${where}`;
    case "too-long":
      return `${where} goes on past four hours of play, which is as long as the bot waits`;
    case "too-heavy":
      return `the budget ran out in ${where}, with the game still on`;
  }
}

/** The search for a win that keeps `minLives`, or all of them on a level that has fewer. */
export function searchKeeping(minLives: number): Search<Command, Setup, Details> {
  return ({ setup, budget = DEFAULT_BUDGET, onProgress }) => {
    const { life, waves } = setup.level;
    const kept = Math.min(life, Math.max(1, minLives));
    const { best, simulations } = searchPlans(createRun(towerDefense, { setup }).state, {
      budget,
      spare: life - kept,
      endlessWave: endlessWaveOf(setup),
      onAttempt: (attempt, spent) => onProgress({ spent, budget, details: detailsOf(attempt) }),
    });
    const details = detailsOf(best);
    return {
      verdict: details.outcome === "won" ? "won" : "no-win",
      commands: commandsOf(best),
      ticks: best.ending.time,
      spent: simulations,
      budget,
      reason: reasonOf(details, waves.length, kept),
      details,
    };
  };
}

/**
 * Searches for a win with a player's commands and gold. Its budget is in simulations: one plan played, or several for
 * a long or crowded game.
 *
 * @example playtest(towerDefense, { setup: setupFor(level), search });
 */
export const search: Search<Command, Setup, Details> = searchKeeping(1);
