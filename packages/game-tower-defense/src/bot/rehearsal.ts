import type { Level, Spawn } from "@gridcade/tdl-parser";
import { NUMBERS, withTougherMonsters } from "../rules/numbers.js";
import { setupFor } from "../rules/setup.js";
import type { Tower } from "../rules/state.js";
import { initialState } from "../rules/step.js";
import { createAdviser } from "./adviser.js";
import { beginning } from "./attempt.js";
import { DEFAULT_BUDGET, WORK_PER_SIMULATION } from "./effort.js";
import { opening, PLAIN_WEIGHTS } from "./plan.js";
import { MUST_WIN } from "./spare.js";
import { taskFor } from "./task.js";
import { tryPlan } from "./try-plan.js";

/** What a player has between two waves. */
export interface Defence {
  readonly towers: readonly Tower[];
  readonly gold: number;
}

export interface Rehearsal {
  readonly defence: Defence;
  readonly waves: Spawn[][];
  /** Multiplies every monster's health. */
  readonly toughness: number;
  readonly livesToLose: number;
}

/**
 * Plays any waves on a level's land, as the search's first plan would, and gives the defence that is left if it held.
 * The road is surveyed once for them all.
 */
export function rehearseOn(level: Level): (rehearsal: Rehearsal) => Defence | undefined {
  const task = taskFor(setupFor(level), 1, DEFAULT_BUDGET);
  return ({ defence, waves, toughness, livesToLose }) => {
    const firstBreak = defence.towers.length > 0 ? NUMBERS.laterBreak : NUMBERS.firstBreak;
    const numbers = withTougherMonsters({ ...NUMBERS, firstBreak }, toughness);
    const state = initialState({ level: { ...level, waves }, numbers });
    const start = { ...state, ...defence, towers: [...defence.towers], nextId: (defence.towers.at(-1)?.id ?? 0) + 1 };
    const adviser = createAdviser(start, task.survey, task.survey.beginning);
    const terms = { ...task, adviser, livesToLose, mostWork: DEFAULT_BUDGET * WORK_PER_SIMULATION, bar: MUST_WIN };
    const { ending } = tryPlan(opening(PLAIN_WEIGHTS), beginning(start), 0, terms);
    return ending.reason === "won" ? { towers: ending.towers, gold: ending.standing.gold } : undefined;
  };
}
