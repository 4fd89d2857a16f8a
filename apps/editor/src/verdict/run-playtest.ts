// The worker's side of a playtest.
import { type PlaytestOptions, type Progress, playtest, type Rating, type Verdict } from "@gridcade/playtest";
import { encodeReplay, type Game } from "@gridcade/render-loop";

/** What the bot found, as it is sent to the page. */
export interface Report<Details> {
  readonly verdict: Verdict;
  readonly rating?: Rating;
  /** Of play. */
  readonly seconds: number;
  /** The text of the win's replay, or the best attempt's. None where it played nothing. */
  readonly replay?: string;
  readonly details?: Details;
}

/** A function of the page, which answers once it has been told. */
export type Tell<Details> = (progress?: Progress<Details>) => unknown;

const PROGRESS_EVERY_MS = 100;

export async function runPlaytest<State, Command, Setup, Event, Details>(
  game: Game<State, Command, Setup, Event>,
  options: PlaytestOptions<NoInfer<Command>, NoInfer<Setup>, Details>,
  tell: Tell<Details>,
): Promise<Report<Details>> {
  // A message port may deliver nothing until its thread has been idle once, and the search never yields.
  await tell();
  let told = Number.NEGATIVE_INFINITY;
  const { verdict, rating, details, ticks, replay } = playtest(game, {
    ...options,
    onProgress(progress) {
      if (performance.now() - told < PROGRESS_EVERY_MS) return;
      told = performance.now();
      tell(progress);
    },
  });
  const seconds = ticks / game.ticksPerSecond;
  return { verdict, rating, details, seconds, replay: ticks > 0 ? encodeReplay(replay()) : undefined };
}
