import { defineGame, type Game } from "../game.js";
import { hashState } from "../state/hash.js";
import { startPlayback } from "./playback.js";
import type { Replay } from "./replay.js";

/** Where two runs of a game first differ. */
export interface Divergence {
  /** The first tick after which the two states differ; 0 if they start so. */
  readonly tick: number;
  /** The first member that differs, such as `state.ships[2].x`, and its value in each run. */
  readonly path: string;
  readonly values: readonly [unknown, unknown];
}

type Difference = Omit<Divergence, "tick">;

/**
 * Runs two replays side by side, for as long as the shorter lasts. Given one replay, it runs it twice, which catches
 * rules that read a clock, `Math.random` or a variable outside their state.
 */
export function findDivergence<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  first: Replay<NoInfer<Command>, NoInfer<Setup>>,
  second = first,
): Divergence | undefined {
  const rules = defineGame(game);
  const [a, b] = [startPlayback(rules, first), startPlayback(rules, second)];
  for (;;) {
    const [difference] = differences(rules.save(a.state), rules.save(b.state), "state");
    if (difference) return { tick: a.tick, ...difference };
    if (a.tick === Math.min(first.ticks, second.ticks)) return undefined;
    a.step();
    b.step();
  }
}

/** Each member in which two values differ, by its path from `path`. */
export function* differences(a: unknown, b: unknown, path: string): Generator<Difference> {
  if (hashState(a) === hashState(b)) return;
  let found = false;
  if (typeof a === "object" && typeof b === "object" && a && b) {
    const members = (value: object): Map<string, unknown> =>
      new Map(Object.entries(Symbol.iterator in value ? [...(value as Iterable<unknown>)] : value));
    const [left, right] = [members(a), members(b)];
    for (const key of new Set([...left.keys(), ...right.keys()])) {
      const inner = Symbol.iterator in a ? `${path}[${key}]` : `${path}.${key}`;
      for (const difference of differences(left.get(key), right.get(key), inner)) {
        found = true;
        yield difference;
      }
    }
  }
  if (!found) yield { path, values: [a, b] };
}
