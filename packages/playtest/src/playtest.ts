import { createRun, defineGame, type Game, type Replay, type Run, type Seed } from "@gridcade/render-loop";
import { generalSearch } from "./general/general-search.js";
import { playThrough } from "./play.js";
import { type Rating, ratingOf } from "./rating.js";
import type { Attempt, Progress, Search } from "./search.js";

export interface PlaytestOptions<Command, Setup, Details> {
  /** The level, as `init` takes it. */
  readonly setup?: Setup;
  /** The game's seed; 0 by default. */
  readonly seed?: Seed;
  /** In ticks, unless the game's own search counts otherwise. */
  readonly budget?: number;
  /** The game's own search, in place of the general one. */
  readonly search?: Search<Command, Setup, Details>;
  readonly onProgress?: (progress: Progress<Details>) => void;
}

export interface Playtest<Command, Setup, Details = unknown> extends Omit<Attempt<Command, Details>, "spare"> {
  readonly won: boolean;
  readonly rating?: Rating;
  /** Plays the win, or else the game that came nearest, and records it. */
  replay(): Replay<Command, Setup>;
}

/**
 * Searches for a win on one level. A win is played again from the start before it is reported.
 *
 * @throws RulesError if the game's rules throw.
 * @example const { won, replay } = playtest(game, { setup: level });
 */
export function playtest<State, Command, Setup, Event, Details = unknown>(
  rules: Pick<Game<State, Command, Setup, Event>, "init" | "step"> & Partial<Game<State, Command, Setup, Event>>,
  options: PlaytestOptions<NoInfer<Command>, NoInfer<Setup>, Details> = {},
): Playtest<Command, Setup, Details> {
  const game: Game<State, Command, Setup, Event> = defineGame(rules);
  if (!game.outcome) throw new TypeError("a playtest needs the game's outcome, and it has none");
  const { seed = 0, budget, onProgress = () => {} } = options;
  const search = options.search ?? (generalSearch(game) as Search<Command, Setup, Details>);
  const setup = options.setup as Setup;
  const { spare, ...attempt } = search({ setup, seed, budget, onProgress });
  function play(record: boolean): Run<State, Command, Setup, Event> {
    const run = createRun(game, { setup, seed, record } as never);
    playThrough(run, attempt);
    return run;
  }
  const won = attempt.verdict === "won";
  if (won && game.outcome(play(false).state, 0) !== "won")
    throw new Error(
      "the search's win does not play again from the start; `check` finds rules that are not deterministic",
    );
  const rating = won && spare !== undefined ? ratingOf(spare) : undefined;
  return { ...attempt, won, rating, replay: () => play(true).replay() };
}
