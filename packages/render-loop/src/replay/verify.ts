import { defineGame, type Game } from "../game.js";
import { hasOwnSetup, type Playback, startPlayback } from "./playback.js";
import type { Replay } from "./replay.js";

interface Failure {
  readonly ok: false;
  /** The first tick at which the run is seen to leave the recording. */
  readonly tick: number;
  readonly message: string;
}

/** The final state of a replay that plays as it was recorded; otherwise where it stops doing so. */
export type Verdict<State> = { readonly ok: true; readonly state: State } | Failure;

/** Runs a replay again and compares its hashes. */
export function verifyReplay<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  replay: Replay<NoInfer<Command>, NoInfer<Setup>>,
): Verdict<State> {
  if (!Array.isArray(replay?.hashes))
    throw new TypeError("verifyReplay takes a replay; read a file with parseReplay first");
  const end = playToEnd(defineGame(game), replay);
  return "state" in end ? { ok: true, state: end.state } : end;
}

export function playToEnd<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  replay: Replay<Command, Setup>,
): Playback<State, Event> | Failure {
  let tick = 0;
  try {
    const playback = startPlayback(game, replay);
    while (playback.matches()) {
      if (tick === replay.ticks) return playback;
      tick++;
      playback.step();
    }
  } catch (error) {
    return { ok: false, tick, message: `the rules fail at tick ${tick}: ${(error as Error)?.message}` };
  }
  const agreed = (Math.ceil(tick / replay.hashEvery) - 1) * replay.hashEvery;
  const since =
    tick > 0
      ? `they still agreed at tick ${agreed}`
      : hasOwnSetup(replay)
        ? `its ${replay.start ? "stored state" : "setup or seed"} was changed, or init is not deterministic`
        : "its setup was changed";
  return { ok: false, tick, message: `the game differs from the recording at tick ${tick}: ${since}` };
}
