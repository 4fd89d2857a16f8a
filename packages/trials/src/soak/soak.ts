import { ensureEqual } from "./checks.js";
import { judgeHeap, weighHeap } from "./heap.js";
import { playRun } from "./play-run.js";
import type { SoakPlan } from "./soak-plan.js";

export const SOAK_PLANS: Readonly<Record<string, () => Promise<{ plan: SoakPlan }>>> = {
  "tower-defense": () => import("./games/tower-defense.js"),
  "egg-hunter": () => import("./games/egg-hunter.js"),
  invaders: () => import("./games/invaders.js"),
  dungeon: () => import("./games/dungeon.js"),
};

export type Course = "game after game" | "one long game";

/** In a series, a game that nobody wins or loses is left after this many simulated seconds. */
const LONGEST_RUN = 20 * 60;
/** It shares no factor with any game's number of levels, so that each level has its turn. */
const REPLAY_EVERY = 7;

export interface SoakOptions {
  readonly hours: number;
  readonly seed: string;
  /** How many times the heap is weighed, at even intervals. */
  readonly weighings?: number;
}

export interface Soaked {
  readonly ticks: number;
  readonly games: number;
  /** In bytes. */
  readonly heap: { readonly start: number; readonly end: number };
}

export function coursesOf({ longRun }: SoakPlan): Course[] {
  return longRun ? ["game after game", "one long game"] : ["game after game"];
}

/** @throws Error at the first exception or broken invariant, or if the heap grew. */
export function soak(plan: SoakPlan, course: Course, { hours, seed, weighings = 20 }: SoakOptions): Soaked {
  const { game } = plan;
  const total = Math.ceil(hours * 3600 * game.ticksPerSecond);
  const weighEvery = Math.max(1, Math.floor(total / weighings));
  const weights: number[] = [];
  let [ticks, games] = [0, 0];
  const afterTick = (): void => {
    if (++ticks % weighEvery === 0) weights.push(weighHeap());
  };

  if (course === "one long game" && plan.longRun) {
    playRun(game, plan.longRun(hours, seed), { seed, mostTicks: total, replayed: false, afterTick });
    ensureEqual(ticks, total, "the ticks of a game that should not end");
    games++;
  }
  for (; ticks < total; games++) {
    const own = `${seed}/${games}`;
    const mostTicks = Math.min(total - ticks, LONGEST_RUN * game.ticksPerSecond);
    playRun(game, plan.run(games, own), { seed: own, mostTicks, replayed: games % REPLAY_EVERY === 0, afterTick });
  }
  return { ticks, games, heap: judgeHeap(weights) };
}
