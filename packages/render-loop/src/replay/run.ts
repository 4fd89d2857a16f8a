import type { Seed } from "@gridcade/random";
import type { Game, Seated } from "../game.js";
import { createRecorder } from "./recorder.js";
import { commandsAt, type Replay } from "./replay.js";

export interface RunOptions<Command, Setup> {
  /** The level and the game's numbers, handed to `init`. */
  readonly setup?: Setup;
  readonly seed?: Seed;
  /** Keeps the commands and periodic hashes, for `replay()`. */
  readonly record?: boolean;
  /** Goes on from the end of a replay, whose setup and seed are used. This is how a saved game is loaded. */
  readonly from?: Replay<Command, Setup>;
}

export interface Run<State, Command, Setup, Event> {
  readonly state: State;
  readonly tick: number;
  /** Runs one tick, and gives its events. */
  step(commands?: readonly Seated<Command>[]): Event[];
  /** The game so far. Needs `record: true`. */
  replay(): Replay<Command, Setup>;
}

/** A game with no clock and no view, stepped by its caller: a test, a bot's search, a server. */
export function createRun<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  options: RunOptions<NoInfer<Command>, NoInfer<Setup>> = {},
): Run<State, Command, Setup, Event> {
  const { from } = options;
  const seed = from?.seed ?? options.seed ?? 0;
  const setup = (from ? from.setup : options.setup) as Setup;
  const rulesVersion = from?.rulesVersion ?? game.rulesVersion;
  // Copied before `init`, which may keep parts of the setup in the state and change them.
  const start = options.record && { game: game.name, rulesVersion, seed, setup: structuredClone(setup) };
  const state = game.init(from ? structuredClone(setup) : setup, seed, rulesVersion);
  const recorder = start && createRecorder<Command, Setup>(start, () => game.save(state));
  let tick = 0;

  function step(commands: readonly Seated<Command>[] = []): Event[] {
    const events: Event[] = [];
    game.step(state, commands, (event) => events.push(event));
    tick++;
    if (recorder) recorder.record(commands);
    return events;
  }

  while (from && tick < from.ticks) step(commandsAt(from, tick + 1));
  return {
    state,
    get tick() {
      return tick;
    },
    step,
    replay() {
      if (!recorder) throw new Error("there is no replay without record: true");
      return recorder.replay();
    },
  };
}
