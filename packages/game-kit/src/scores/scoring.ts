import { createRun, defineGame, type Game, type Outcome, type Snapshot } from "@gridcade/render-loop";
import { formatClock } from "../settings/languages.js";

/** Where a game stands, for the seat that played it. */
export interface Moment {
  readonly tick: number;
  readonly seat: number;
  readonly outcome: Outcome | undefined;
}

/** How two games of one level are ranked. */
export interface Scoring<State> {
  /** None for a game that does not count, as a race that was not finished. */
  of(state: State, moment: Moment): number | undefined;
  format(score: number): string;
  /** The lower the better, as for a time. */
  readonly lowest?: boolean;
}

export interface ScoredGame<State, Command, Setup, Event> {
  readonly game: Game<State, Command, Setup, Event>;
  readonly scoring: Scoring<NoInfer<State>>;
}

/** What is needed of a session to score it. */
export interface Scorable<Command, Setup> {
  readonly setup: Setup;
  readonly parts?: unknown;
  snapshot(): Snapshot<Command>;
}

/** Ranks wins by their ticks, and shows them as in 3:07.4. */
export function timeToWin({ ticksPerSecond = 60 }: { readonly ticksPerSecond?: number }): Scoring<unknown> {
  return {
    of: (_, { tick, outcome }) => (outcome === "won" ? tick : undefined),
    format(ticks) {
      const tenths = Math.floor((10 * ticks) / ticksPerSecond);
      return `${formatClock(tenths / 10)}.${tenths % 10}`;
    },
    lowest: true,
  };
}

/** Any score beats none. */
export function beats({ lowest }: Pick<Scoring<never>, "lowest">, score?: number, other?: number): boolean {
  return score !== undefined && (other === undefined || (lowest ? score < other : score > other));
}

export const seatOf = ({ parts }: { readonly parts?: unknown }): number => Object(parts).seat ?? 0;

export function scoreAt<State, Command, Setup, Event>(
  { game, scoring }: ScoredGame<State, Command, Setup, Event>,
  { state, tick }: { readonly state: State; readonly tick: number },
  seat: number,
): number | undefined {
  return scoring.of(state, { tick, seat, outcome: defineGame(game).outcome?.(state, seat) });
}

/** From its snapshot, since a session's state runs on behind its ending. */
export function scoreOf<State, Command, Setup, Event>(
  scored: ScoredGame<State, Command, Setup, Event>,
  session: Scorable<Command, Setup>,
): number | undefined {
  const start = { setup: session.setup, snapshot: session.snapshot() };
  return scoreAt(scored, createRun(scored.game, start as never), seatOf(session));
}
