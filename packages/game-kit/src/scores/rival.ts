import { createReplayLoop, type Game, type Replay } from "@gridcade/render-loop";
import { type ScoredGame, scoreAt } from "./scoring.js";

/** How long the page is kept busy at a time. */
const SLICE_MS = 30;

/** A game to beat: a friend's, or the player's own best. */
export interface Rival<Command = unknown, Setup = unknown> {
  readonly replay: Replay<Command, Setup>;
  /** None if it does not count, as a race that was not finished. */
  readonly score: number | undefined;
}

/** A replay that keeps step with a game, to draw beside it. */
export interface Ghost<State> {
  /** Its last tick. */
  readonly ticks: number;
  /** Its state at a tick; past its end, the last. Do not change it. */
  at(tick: number): State;
}

/** @example const ghost = createGhost(game, rival.replay); draw(surface, ghost.at(session.tick)); */
export function createGhost<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  replay: Replay<NoInfer<Command>, NoInfer<Setup>>,
): Ghost<State> {
  const loop = createReplayLoop({ game, replay });
  return {
    ticks: replay.ticks,
    at(tick) {
      loop.seek(tick);
      return loop.state;
    },
  };
}

/**
 * Plays a replay through, leaving the page free, and scores it: no score is taken on trust. None if the game leaves
 * the recording, or if `signal` ends the work.
 *
 * @throws Error if the rules fail.
 */
export async function rivalOf<State, Command, Setup, Event>(
  scored: ScoredGame<State, Command, Setup, Event>,
  replay: Replay<Command, Setup>,
  { seat = 0, signal, onProgress }: { seat?: number; signal?: AbortSignal; onProgress?(fraction: number): void } = {},
): Promise<Rival<Command, Setup> | undefined> {
  const loop = createReplayLoop({ game: scored.game, replay });
  let until = performance.now() + SLICE_MS;
  while (loop.tick < replay.ticks && loop.mismatch === undefined) {
    loop.seek(loop.tick + 1);
    if (performance.now() < until) continue;
    onProgress?.(loop.tick / replay.ticks);
    await new Promise((resolve) => setTimeout(resolve));
    if (signal?.aborted) return undefined;
    until = performance.now() + SLICE_MS;
  }
  return loop.mismatch === undefined ? { replay, score: scoreAt(scored, loop, seat) } : undefined;
}
