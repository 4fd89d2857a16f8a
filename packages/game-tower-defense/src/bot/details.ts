import type { Tower } from "../rules/state.js";
import type { Attempt, Ending, Given } from "./attempt.js";
import type { Standing } from "./checkpoint.js";

/** What a report tells of a win, or else of the attempt that came nearest. In a search's progress, the best so far. */
export interface Details {
  /** "too-long" is a game longer than a replay holds; "too-heavy" is one that the budget did not cover. */
  readonly outcome: Ending["reason"];
  /** The one in which it ended, from 0. */
  readonly wave: number;
  /** One for each wave played. */
  readonly waves: readonly Standing[];
  /** Those that stood at the end. */
  readonly towers: readonly Tower[];
}

export function detailsOf({ ending, checkpoints }: Attempt): Details {
  const { reason, wave, standing, towers } = ending;
  const waves = [...checkpoints.slice(1, wave + 1).map((next) => next.standing), standing];
  return { outcome: reason, wave, waves, towers };
}

/** A game from its start: its orders, how many ticks it lasted, and how it went. */
export interface Played {
  readonly orders: readonly Given[];
  readonly time: number;
  readonly details: Details;
}

export function playedOf(attempt: Attempt): Played {
  return { orders: attempt.orders, time: attempt.ending.time, details: detailsOf(attempt) };
}
