import type { Order } from "../rules/commands.js";
import { copyState } from "../rules/copy-state.js";
import type { State, Tower } from "../rules/state.js";
import type { Adviser } from "./adviser.js";
import { type Checkpoint, checkpointOf, type Standing } from "./checkpoint.js";
import type { Moment, Plan } from "./plan.js";
import type { RoadSurvey } from "./road-survey.js";
import type { SitesAhead } from "./sites-ahead.js";

/** An attempt plays on past its defeat, to see by how much it fell short. */
const ENDLESS_LIVES = 1e9;

/** An order, and how many ticks had passed when it was given. */
export interface Given {
  readonly time: number;
  readonly order: Order;
}

/** Where the game ended, or where the bot left it. */
export interface Ending {
  readonly reason: "won" | "leaked" | "too-long" | "too-heavy";
  /** The wave of the monster that was one too many, or else the last to have started. */
  readonly wave: number;
  readonly time: number;
  readonly standing: Standing;
  readonly towers: readonly Tower[];
}

/** One plan, played out. */
export interface Attempt {
  /** As it was played: with the adviser's steps, and without those that the rules refused. */
  readonly plan: Plan;
  /** When each step was taken. The plan may have more. */
  readonly moments: readonly Moment[];
  readonly orders: readonly Given[];
  /** One for each wave begun. */
  readonly checkpoints: readonly Checkpoint[];
  readonly ending: Ending;
  readonly shortfall: number;
  readonly work: number;
}

export interface Terms {
  readonly adviser: Adviser;
  readonly survey: RoadSurvey;
  readonly sitesAhead: SitesAhead;
  readonly livesToLose: number;
  /** The wave that there is no point in waiting out, or -1. */
  readonly endlessWave: number;
  readonly mostWork: number;
  /** The attempt is dropped as soon as it is sure to do worse than this. */
  readonly bar?: { readonly wave: number; readonly shortfall: number };
}

export type Past = Pick<Attempt, "checkpoints" | "moments" | "orders">;

export function beginning(start: State): Past {
  const state = copyState(start);
  state.lives = ENDLESS_LIVES;
  const leaks = { count: 0, forgiven: [], shortfall: 0 };
  return { checkpoints: [checkpointOf({ state, leaks }, 0, 0, 0)], moments: [], orders: [] };
}

/** Below 0 when `a` is the better. */
export function compareAttempts(a: Attempt, b: Attempt): number {
  const won = Number(b.ending.reason === "won") - Number(a.ending.reason === "won");
  return won || b.ending.wave - a.ending.wave || a.shortfall - b.shortfall;
}
