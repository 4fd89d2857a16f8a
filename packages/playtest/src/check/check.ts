import { type Bot, defineGame, type Game, type Seed } from "@gridcade/render-loop";
import type { AnyGame } from "../game.js";
import type { Progress } from "../search.js";
import type { Finding } from "./finding.js";
import { Inquiry } from "./inquiry.js";
import { playAll } from "./plan.js";
import { Rules } from "./rules.js";
import { setTraps } from "./traps.js";

/** In ticks. A few seconds, for a small game. */
export const CHECK_BUDGET = 2_000_000;

export interface CheckOptions<Command = unknown, Setup = unknown, SeatView = unknown> {
  readonly setup?: Setup;
  /** The first of the seeds that are played; 0 by default. */
  readonly seed?: Seed;
  /** In ticks. Copies and comparisons of the state are charged to it by their size. */
  readonly budget?: number;
  /** Makes new bots for a game of this seed. They play some of the games, and reach what random play does not. */
  readonly bots?: (seed: Seed) => readonly Bot<Command, SeatView>[];
  /**
   * The same game from a second load of its module. With it, `check` also finds a `Math.random` at the top of the
   * module, and a cache that is stale in the same way each time.
   */
  readonly secondCopy?: { readonly init: unknown; readonly step: unknown };
  readonly onProgress?: (progress: Progress) => void;
}

export interface CheckResult<Command = unknown, Setup = unknown> {
  /** No finding is an error. */
  readonly ok: boolean;
  /** Errors first. */
  readonly findings: Finding<Command, Setup>[];
  /** In ticks. To cut down the findings' plays comes on top of the budget. */
  readonly spent: number;
}

/** A game, or a bare definition of one. */
export type Definition<State, Command, Setup, Event, SeatView> = Pick<
  Game<State, Command, Setup, Event, SeatView>,
  "init" | "step"
> &
  Partial<Game<State, Command, Setup, Event, SeatView>>;

/**
 * Plays a game in many ways, and reports what breaks its contract. The same game and options give the same findings.
 *
 * @example
 * for (const { message, commands } of check(game, { setup: level }).findings) console.log(message, commands);
 */
export function check<State, Command, Setup, Event, SeatView = State>(
  game: Definition<State, Command, Setup, Event, SeatView>,
  options: CheckOptions<NoInfer<Command>, NoInfer<Setup>, NoInfer<SeatView>> = {},
): CheckResult<Command, Setup> {
  const { setup, seed = 0, budget = CHECK_BUDGET, bots, onProgress } = options as CheckOptions<object>;
  if (!(Number.isFinite(budget) && budget >= 1))
    throw new RangeError(`a budget is a number of ticks from 1; got ${budget}`);
  if (typeof seed !== "string" && !Number.isFinite(seed))
    throw new TypeError(`a seed is text or a finite number; got ${seed}`);
  const rules = new Rules(defineGame(game) as unknown as AnyGame, setup);
  const secondCopy = options.secondCopy && (defineGame(options.secondCopy as AnyGame) as AnyGame);
  const inquiry = new Inquiry(rules, budget);
  const removeTraps = setTraps();
  try {
    playAll(inquiry, { seed, budget, bots, secondCopy, onProgress });
  } finally {
    removeTraps();
  }
  const all = inquiry.findings as Finding<Command, Setup>[];
  const errors = all.filter(({ severity }) => severity === "error");
  const findings = [...errors, ...all.filter(({ severity }) => severity === "warning")];
  return { ok: errors.length === 0, findings, spent: rules.spent };
}
