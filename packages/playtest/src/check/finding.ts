import { printable } from "@gridcade/diagnostics";
import { type CommandRun, createRun, type Diagnostic, type Replay, type Seed } from "@gridcade/render-loop";
import type { AnyGame } from "../game.js";
import type { FindingCode } from "./codes.js";
import type { Fault } from "./fault.js";
import type { Rules } from "./rules.js";
import { runsOf, type Script } from "./script.js";

/** One fault of a game, with a short play that shows it. */
export interface Finding<Command = unknown, Setup = unknown> extends Diagnostic {
  readonly code: FindingCode;
  /** Where the play shows it; 0 is the state that `init` made. */
  readonly tick: number;
  /** A path such as `state.player.x`, or one of the game's functions. */
  readonly member: string;
  readonly seed: Seed;
  /** The inputs that matter, as a replay holds them. */
  readonly commands: readonly CommandRun<Command>[];
  /** `file:line:column` in the game, where a stack tells it. */
  readonly source?: string;
  /**
   * Records the play. Where `init` or `step` throws, so does the replay at that tick. There is none if the setup or
   * the state is not data that a replay can hold.
   */
  replay(): Replay<Command, Setup> | undefined;
}

export function findingOf({ game, setup }: Rules, fault: Fault, script: Script): Finding {
  const { code, severity = "error", tick, member, message, hint, source } = fault;
  return {
    severity,
    code,
    message: printable(message),
    ...(hint && { hint }),
    tick,
    member: printable(member),
    seed: script.seed,
    commands: runsOf(script),
    ...(source && { source }),
    replay: () => record(game, setup, script),
  };
}

function record(game: AnyGame, setup: unknown, { seed, ticks }: Script): Replay | undefined {
  let hasThrown = false;
  function survive(run: () => unknown): unknown {
    try {
      return run();
    } catch {
      hasThrown = true;
      return undefined;
    }
  }
  // The hash of the tick that throws is never compared, so any will do.
  const recorder: AnyGame = {
    ...game,
    init: (...args) => survive(() => game.init(...args)),
    step: (...args) => void survive(() => game.step(...args)),
    save: (state) => (hasThrown ? null : survive(() => game.save(state))),
  };
  try {
    const run = createRun(recorder, { setup, seed, record: true });
    for (const commands of ticks) if (!hasThrown) run.step(commands);
    return run.replay();
  } catch (error) {
    if (error instanceof TypeError || error instanceof RangeError) return undefined;
    throw error;
  }
}
