import type { State } from "../rules/state.js";
import { type Attempt, beginning, compareAttempts, type Past, type Terms } from "./attempt.js";
import { WORK_PER_SIMULATION } from "./effort.js";
import type { Plan } from "./plan.js";
import { tryPlan } from "./try-plan.js";

/** However small the budget, the first plan may cost this many simulations, so that an ordinary game is played out. */
export const FIRST_GAME = 50;

export interface Task extends Omit<Terms, "adviser" | "mostWork" | "bar"> {
  readonly start: State;
  readonly budget: number;
  readonly onAttempt?: (best: Attempt, simulations: number) => void;
}

/** What to play: from the start, or else from the start of a wave of an earlier attempt. */
export interface Simulation extends Pick<Terms, "adviser" | "bar"> {
  readonly plan: Plan;
  readonly past?: Past;
  readonly fromWave?: number;
}

/** Plays plans, charges them to the budget, and keeps the best. */
export interface Simulator {
  readonly best: Attempt | undefined;
  readonly spent: number;
  /** The level is won, nothing better can be found, or the budget is spent. */
  readonly over: boolean;
  play(simulation: Simulation): Attempt;
}

export function createSimulator({ start, budget, onAttempt, ...terms }: Task): Simulator {
  const outset = beginning(start);
  const simulator = { best: undefined as Attempt | undefined, spent: 0, over: false, play };

  function play({ plan, past = outset, fromWave = 0, adviser, bar }: Simulation): Attempt {
    const { best: before, spent } = simulator;
    const mostWork = Math.max(before ? 1 : FIRST_GAME, budget - spent) * WORK_PER_SIMULATION;
    const attempt = tryPlan(plan, past, fromWave, { ...terms, adviser, mostWork, bar });
    const best = !before || compareAttempts(attempt, before) < 0 ? attempt : before;
    simulator.best = best;
    simulator.spent = Math.min(budget, spent + Math.max(1, attempt.work / WORK_PER_SIMULATION));
    simulator.over =
      best.ending.reason === "won" || best.ending.wave === terms.endlessWave || simulator.spent >= budget;
    onAttempt?.(best, Math.ceil(simulator.spent));
    return attempt;
  }

  return simulator;
}
