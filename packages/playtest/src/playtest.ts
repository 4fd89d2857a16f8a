import { createRun, defineGame, type Game, type Replay, type Seed } from "@gridcade/render-loop";
import { type Rating, ratingOf } from "./rating.js";
import type { Attempt, Progress, Search } from "./search.js";

export interface PlaytestOptions<Command, Setup, Details> {
  readonly setup?: Setup;
  readonly seed?: Seed;
  readonly budget?: number;
  readonly search: Search<Command, Setup, Details>;
  readonly onProgress?: (progress: Progress<Details>) => void;
}

export interface Playtest<Command, Setup, Details = unknown> extends Omit<Attempt<Command, Details>, "spare"> {
  readonly won: boolean;
  readonly rating?: Rating;
  /** Plays the win, or else the game that came nearest, and records it. */
  replay(): Replay<Command, Setup>;
}

export function playtest<State, Command, Setup, Event, Details = unknown>(
  rules: Game<State, Command, Setup, Event>,
  options: PlaytestOptions<NoInfer<Command>, NoInfer<Setup>, Details>,
): Playtest<Command, Setup, Details> {
  const game = defineGame(rules);
  const { seed = 0, budget, onProgress = () => {} } = options;
  const setup = options.setup as Setup;
  const { spare, ...attempt } = options.search({ setup, seed, budget, onProgress });
  function play(record: boolean): ReturnType<typeof createRun<State, Command, Setup, Event>> {
    const run = createRun(game, { setup, seed, record } as never);
    for (const [first, count, commands] of attempt.commands) {
      while (run.tick < first - 1) run.step();
      for (let done = 0; done < count; done++) run.step(commands);
    }
    while (run.tick < attempt.ticks) run.step();
    return run;
  }
  const won = attempt.verdict === "won";
  if (won && game.outcome?.(play(false).state, 0) !== "won") throw new Error("the win does not play again");
  const rating = won && spare !== undefined ? ratingOf(spare) : undefined;
  return { ...attempt, won, rating, replay: () => play(true).replay() };
}
