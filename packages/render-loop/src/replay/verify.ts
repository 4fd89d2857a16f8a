import { defineGame, type Game } from "../game.js";
import { startPlayback } from "./playback.js";
import type { Replay } from "./replay.js";

/** The final state of a replay that plays as it was recorded; otherwise where it stops doing so. */
export type Verdict<State> =
  | { readonly ok: true; readonly state: State }
  | {
      readonly ok: false;
      /** The first tick at which the run is seen to leave the recording. */
      readonly tick: number;
      readonly message: string;
    };

/** Runs a replay again and compares its hashes. */
export function verifyReplay<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  replay: Replay<NoInfer<Command>, NoInfer<Setup>>,
): Verdict<State> {
  if (!Array.isArray(replay?.hashes))
    throw new TypeError("verifyReplay takes a replay; read a file with parseReplay first");
  const rules = defineGame(game);
  let tick = 0;
  try {
    const playback = startPlayback(rules, replay);
    while (playback.matches()) {
      if (tick === replay.ticks) return { ok: true, state: playback.state };
      tick++;
      playback.step();
    }
  } catch (error) {
    return { ok: false, tick, message: `the rules fail at tick ${tick}: ${(error as Error)?.message}` };
  }
  const agreed = (Math.ceil(tick / replay.hashEvery) - 1) * replay.hashEvery;
  const since =
    tick === 0 ? "its setup or seed was changed, or init is not deterministic" : `they still agreed at tick ${agreed}`;
  return { ok: false, tick, message: `the game differs from the recording at tick ${tick}: ${since}` };
}
