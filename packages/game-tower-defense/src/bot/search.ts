import type { Attempt as Report, Search } from "@gridcade/playtest";
import type { Command } from "../rules/commands.js";
import type { Setup } from "../rules/setup.js";
import { hasGrass } from "../rules/terrain.js";
import { commandRunsOf } from "./command-runs.js";
import { type Details, detailsOf, type Played, playedOf } from "./details.js";
import { DEFAULT_BUDGET, WORK_PER_SIMULATION } from "./effort.js";
import { searchPlans, tryFirstPlan } from "./local-search.js";
import { FIRST_GAME, type Task } from "./simulator.js";
import { spareOf } from "./spare.js";
import { taskFor } from "./task.js";
import { walkover } from "./walkover.js";

/** On a level that needs no towers, a game with some may take this share of the work of playing one with none. */
const TOWERS_SHARE = 0.1;

function reasonOf({ start, livesToLose }: Task, { outcome, wave }: Details): string {
  const where = `wave ${wave + 1} of ${start.world.script.waves.length}`;
  const minLives = start.lives - livesToLose;
  if (outcome === "too-long") return `${where} goes on past two days of play, which is all that a replay holds`;
  if (outcome === "too-heavy") return `the budget ran out in ${where}, with the game still on`;
  return `the best attempt fell ${minLives > 1 ? `below ${minLives} lives ` : ""}in ${where}`;
}

function solve(task: Task): Report<Command, Details> {
  const { start, budget } = task;
  const report = (played: Played, spent: number) => ({
    ...commandRunsOf(played),
    spent,
    budget,
    details: played.details,
  });
  const monsters = start.world.script.waves.reduce((sum, wave) => sum + wave.length, 0);
  const bossCosts = (start.world.hard?.boss.lives ?? 1) - 1;
  const livesSuffice = monsters + bossCosts <= task.livesToLose;

  // It counts one life a monster.
  const sureWin = livesSuffice && bossCosts === 0 ? walkover(start) : undefined;
  if (sureWin) {
    // A win with towers tells a designer more, and on a long road is far shorter.
    const allowed = Math.max(FIRST_GAME, Math.ceil((TOWERS_SHARE * sureWin.work) / WORK_PER_SIMULATION));
    const { best, simulations } = tryFirstPlan({ ...task, budget: Math.min(budget, allowed) });
    const won = best.ending.reason === "won" ? playedOf(best) : sureWin;
    return { verdict: "won", ...report(won, simulations), spare: 1 };
  }

  const noTower = !hasGrass(start.world);
  const { best, simulations } = noTower ? tryFirstPlan(task) : searchPlans(task);
  const found = report(playedOf(best), simulations);
  if (best.ending.reason === "won") return { verdict: "won", ...found, spare: spareOf(task) };
  if (!noTower || livesSuffice) return { verdict: "no-win", ...found, reason: reasonOf(task, found.details) };
  const reason = `there is no tile to build on, so every monster gets through: the level has ${monsters}, and a win allows ${task.livesToLose}`;
  return { verdict: "unwinnable", ...found, reason };
}

/** The search for a win that keeps `minLives`, or all of them on a level that has fewer. */
export function searchKeeping(minLives: number): Search<Command, Setup, Details> {
  return ({ setup, budget = DEFAULT_BUDGET, onProgress }) =>
    solve({
      ...taskFor(setup, minLives, budget),
      onAttempt: (best, spent) => onProgress({ spent, budget, details: detailsOf(best) }),
    });
}

/**
 * Searches for a win with a player's commands and gold, and rates the level. Its budget is in simulations: one plan
 * played, or several for a long or crowded game.
 *
 * @example playtest(towerDefense, { setup: setupFor(level), search });
 */
export const search: Search<Command, Setup, Details> = searchKeeping(1);
