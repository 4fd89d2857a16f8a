import { withTougherMonsters } from "../rules/numbers.js";
import type { Attempt } from "./attempt.js";
import { WORK_PER_SIMULATION } from "./effort.js";
import { type Breadth, searchPlans } from "./local-search.js";
import type { Task } from "./simulator.js";

/** A level has everything to spare if monsters of this many times the health can be beaten. */
const TOUGHEST = 8;
const ROUNDS = 6;
/** Simulations for each round. A level whose games are long gets more, to have room for two of them. */
const BUDGET = { least: 60, most: 200 };
const NARROW: Breadth = { openings: 12, rivals: 1, changes: 0, chases: 6 };

/**
 * How much a won level has to spare, from 0 to 1: by how much its monsters' health can be multiplied before a short
 * search finds no win, on a logarithmic scale from 1 to `TOUGHEST`. Each search starts afresh, so the luck of the win
 * plays no part.
 */
export function spareOf(task: Task, win: Attempt): number {
  const { start } = task;
  const budget = Math.min(BUDGET.most, Math.max(BUDGET.least, (2 * win.work) / WORK_PER_SIMULATION));

  function holds(factor: number): boolean {
    const world = { ...start.world, numbers: withTougherMonsters(start.world.numbers, factor) };
    const { best } = searchPlans({ ...task, start: { ...start, world }, budget, onAttempt: undefined }, NARROW);
    // When one game takes the whole budget, the part that was played has to stand for it.
    return (
      best.ending.reason === "won" || (best.ending.reason === "too-heavy" && best.work >= budget * WORK_PER_SIMULATION)
    );
  }

  let [held, fell, spare] = [1, TOUGHEST, 0];
  for (let round = 0, step = 1 / 2; round < ROUNDS; round++, step /= 2) {
    const factor = Math.sqrt(held * fell);
    if (holds(factor)) [held, spare] = [factor, spare + step];
    else fell = factor;
  }
  return spare;
}
