import { createReplayLoop, type Game, type Replay } from "@gridcade/render-loop";
import { inSlices } from "../app/in-slices.js";
import { type ScoredGame, scoreAt } from "./scoring.js";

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
  /** What to draw, at a `fraction` of that tick. Past its end it stands still. */
  frame(tick: number, fraction: number): { readonly state: State; readonly fraction: number };
}

/** @example const ghost = createGhost(game, rival.replay); draw(surface, ghost.at(session.tick)); */
export function createGhost<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  replay: Replay<NoInfer<Command>, NoInfer<Setup>>,
): Ghost<State> {
  const loop = createReplayLoop({ game, replay });
  function at(tick: number): State {
    loop.seek(tick);
    return loop.state;
  }
  return {
    ticks: replay.ticks,
    at,
    frame: (tick, fraction) => ({ state: at(tick), fraction: tick < replay.ticks ? fraction : 1 }),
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
  function* playThrough(): Generator<number, Rival<Command, Setup> | undefined> {
    while (loop.tick < replay.ticks && loop.mismatch === undefined) {
      loop.seek(loop.tick + 1);
      yield loop.tick / replay.ticks;
    }
    return loop.mismatch === undefined ? { replay, score: scoreAt(scored, loop, seat) } : undefined;
  }
  return inSlices(playThrough(), (fraction) => {
    onProgress?.(fraction);
    return !signal?.aborted;
  });
}
