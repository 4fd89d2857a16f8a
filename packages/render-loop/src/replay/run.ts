import type { Seed } from "@gridcade/random";
import { defineGame, type Game, type Seated } from "../game.js";
import { hashState } from "./hash.js";
import { createRecorder } from "./recorder.js";
import { commandsAt, type Replay } from "./replay.js";

/** How a game starts. The seed is 0 by default. */
export interface RunOptions<Command, Setup> {
  /** The level and the game's numbers, handed to `init`. */
  readonly setup?: Setup;
  readonly seed?: Seed;
  /** Keeps the commands and periodic hashes, for `replay()`. */
  readonly record?: boolean;
  /** Goes on from the end of a replay, whose setup and seed are used. This is how a saved game is loaded. */
  readonly from?: Replay<Command, Setup>;
}

/** A game that its caller steps. */
export interface Run<State, Command, Setup, Event> {
  readonly state: State;
  readonly tick: number;
  /** Runs one tick, and gives its events. A command with no seat is of seat 0. */
  step(commands?: readonly (Command & { readonly seat?: number })[]): Event[];
  /** The game so far. Needs `record: true`. */
  replay(): Replay<Command, Setup>;
}

/** A game with no clock and no view, stepped by its caller: a test, a bot's search, a server. */
export function createRun<State, Command, Setup, Event>(
  rules: Game<State, Command, Setup, Event>,
  options: RunOptions<NoInfer<Command>, NoInfer<Setup>> = {},
): Run<State, Command, Setup, Event> {
  const game = defineGame(rules);
  const { from } = options;
  if (from && from.game !== game.name) throw new TypeError(`this is a replay of "${from.game}", not of "${game.name}"`);
  const seed = from?.seed ?? options.seed ?? 0;
  const setup = (from ? from.setup : options.setup) as Setup;
  const rulesVersion = from?.rulesVersion ?? game.rulesVersion;
  // Copied before `init`, which may keep parts of the setup in the state and change them.
  const start = options.record && { game: game.name, rulesVersion, seed, setup: asJson(setup) };
  const state = game.init(from ? structuredClone(setup) : setup, seed, rulesVersion);
  const recorder = start && createRecorder<Command, Setup>(start, () => game.save(state));
  let tick = 0;

  function step(given: readonly (Command & { readonly seat?: number })[] = []): Event[] {
    const commands = (given.some(hasNoSeat) ? given.map(seated) : given) as readonly Seated<Command>[];
    const events: Event[] = [];
    const returned: unknown = game.step(state, commands, (event) => events.push(event));
    if (tick === 0 && isCopyOf(state, returned))
      throw new TypeError("step must change the state in place, not return a new one");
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

function hasNoSeat(command: { readonly seat?: number }): boolean {
  return command.seat === undefined;
}

function seated<Command extends { readonly seat?: number }>(command: Command): Seated<Command> {
  return { ...command, seat: command.seat ?? 0 };
}

function asJson<Setup>(setup: Setup): Setup {
  const copy = setup === undefined ? setup : JSON.parse(JSON.stringify(setup));
  if (hashState(copy) === hashState(setup)) return copy;
  throw new TypeError("a recorded game's setup must be JSON: use a plain array for a typed array, a Map or a Set");
}

function isCopyOf(state: unknown, value: unknown): boolean {
  return (
    value instanceof Object && value !== state && String(Object.keys(value)) === String(Object.keys(Object(state)))
  );
}
