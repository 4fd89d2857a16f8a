import { TICKS_PER_SECOND } from "../rules/numbers.js";
import type { State } from "../rules/state.js";

/** Delays can be of any length, so the bot gives up after the two days that a replay holds, less a minute for pauses. */
export const PATIENCE: number = (48 * 3600 - 60) * TICKS_PER_SECOND;

export const DEFAULT_BUDGET = 3000;

/**
 * Work is counted and never timed, so that every machine stops at the same place. Its unit is about one tower looking
 * at one monster. A simulation that takes more than this counts as several, which bounds the search on any level.
 */
export const WORK_PER_SIMULATION = 300_000;

/** Making, copying or sorting one thing. */
export const WORK_PER_THING = 20;

/** Past this many, monsters no longer fit in a processor's cache, and each takes longer. */
const CACHED_MONSTERS = 10_000;

/** Moving one monster for one tick. */
export const WORK_PER_STRIDE = 7;

export function workOfTick({ monsters, towers, shots }: State): number {
  const crowd = monsters.length + Math.max(0, monsters.length - CACHED_MONSTERS) * 2;
  return 30 + 4 * towers.length + 14 * shots.length + crowd * (WORK_PER_STRIDE + (towers.length + shots.length) / 2);
}
