import { createRun, defineGame, type Game, type Replay, type Run, type Seed } from "@gridcade/render-loop";
import { membersOf, withNewMembers } from "./new-members.js";

export type AnyGame = Game<unknown, object, unknown>;
export type AnyRun = Run<unknown, object, unknown, unknown>;

/** The rules and the level as they were between two edits. */
export interface Edition {
  readonly game: AnyGame;
  readonly setup: unknown;
  readonly setupHash: string | undefined;
  readonly seed: Seed;
  /** What `save` gives before the first tick, and the paths of its members. */
  readonly initial: unknown;
  readonly members: ReadonlySet<string>;
}

/** What a game's `save` gave at some tick, and the members that its `init` then had. */
export interface Moment {
  readonly tick: number;
  readonly saved: unknown;
  readonly members: ReadonlySet<string>;
}

/** @throws what `init` or `save` throws. */
export function editionOf(rules: AnyGame, setup: unknown, seed: Seed): Edition {
  const game = defineGame(rules);
  const run = createRun(game, { setup, seed, record: true });
  const initial = game.save(run.state);
  return { game, setup, setupHash: run.replay().setupHash, seed, initial, members: membersOf(initial) };
}

/** The moment in an edition's world. Its replay starts from that state. @throws what `init` or `load` throws. */
export function carry({ tick, saved, members }: Moment, { game, setup, seed, initial }: Edition): AnyRun {
  const edited = { tick, saved: withNewMembers(saved, initial, members) };
  return createRun(game, { setup, seed, record: true, edited });
}

/** The end of a replay, if the edit changed nothing in it. The game then keeps its whole past. */
export function playAgain(
  from: Replay<object>,
  members: ReadonlySet<string>,
  { game, setupHash, members: wanted }: Edition,
): AnyRun | undefined {
  if (from.setupHash !== setupHash || from.rulesVersion !== game.rulesVersion) return undefined;
  // A stored state would play as before, and never get the new member.
  if (from.start && [...wanted].some((path) => !members.has(path))) return undefined;
  try {
    return createRun(game, { from, record: true });
  } catch {
    return undefined;
  }
}
