import type { Seed } from "@gridcade/random";
import { defineGame, type Game, type Seated } from "../game.js";
import { copyJson, isWhole, recordableCommand, recordableSetup } from "./recordable.js";
import { createRecorder, type Recorder } from "./recorder.js";
import { MAX_COMMANDS_A_TICK, type Replay } from "./replay.js";
import { playToEnd } from "./verify.js";

/** How a game starts. The seed is 0 by default. */
export interface RunOptions<Command, Setup> {
  /** The level and the game's numbers, handed to `init`. */
  readonly setup?: Setup;
  readonly seed?: Seed;
  /** Keeps the commands and periodic hashes, for `replay()`. What a replay file could not hold is then refused. */
  readonly record?: boolean;
  /**
   * Goes on from the end of a replay, whose setup and seed are used. This is how a saved game is loaded. If it no
   * longer plays as it was recorded, an error is thrown, with the `tick` of the first hash that differs.
   */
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
  const { state, recorder } = from ? resume(game, from, options.record) : begin(game, options);
  let tick = from?.ticks ?? 0;

  function step(given: readonly (Command & { readonly seat?: number })[] = []): Event[] {
    let commands = (given.some(hasNoSeat) ? given.map(seated) : given) as readonly Seated<Command>[];
    if (recorder && commands.length > MAX_COMMANDS_A_TICK)
      throw new RangeError(`a replay holds ${MAX_COMMANDS_A_TICK} commands a tick at most; got ${commands.length}`);
    if (recorder) commands = commands.map((command) => recordableCommand(game.schemas, command));
    const events: Event[] = [];
    const returned: unknown = game.step(state, recorder ? copyJson(commands) : commands, (event) => events.push(event));
    if (tick === 0 && isCopyOf(state, returned))
      throw new TypeError("step must change the state in place, not return a new one");
    tick++;
    recorder?.record(commands);
    return events;
  }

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

interface Outset<State, Command, Setup> {
  readonly state: State;
  readonly recorder?: Recorder<Command, Setup>;
}

function begin<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  options: RunOptions<Command, Setup>,
): Outset<State, Command, Setup> {
  const { name, rulesVersion } = game;
  const seed = copyJson(options.seed ?? 0);
  if (!options.record) return { state: game.init(options.setup as Setup, seed, rulesVersion) };
  if (typeof seed !== "string" && !Number.isFinite(seed))
    throw new TypeError(`a recorded game's seed must be text or a finite number; got ${seed}`);
  if (typeof name !== "string" || !isWhole(rulesVersion, 1))
    throw new TypeError("a recorded game needs text as its name, and a whole rulesVersion from 1");
  const setup = recordableSetup(game.schemas, options.setup as Setup);
  // The rules have copies of their own, here and of each command, as they may keep one in the state and change it.
  const state = game.init(copyJson(setup), seed, rulesVersion);
  return { state, recorder: createRecorder({ game: name, rulesVersion, seed, setup }, () => game.save(state)) };
}

function resume<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  from: Replay<Command, Setup>,
  record = false,
): Outset<State, Command, Setup> {
  if (from.game !== game.name) throw new TypeError(`this is a replay of "${from.game}", not of "${game.name}"`);
  if (from.rulesVersion > game.rulesVersion)
    throw new RangeError(`this replay needs rules of version ${from.rulesVersion}, not ${game.rulesVersion}`);
  const end = playToEnd(game, from);
  if (!("state" in end)) throw Object.assign(new Error(end.message), { tick: end.tick });
  const { state, chain } = end;
  return { state, recorder: record ? createRecorder(from, () => game.save(state), chain) : undefined };
}

function hasNoSeat(command: { readonly seat?: number }): boolean {
  return command.seat === undefined;
}

function seated<Command extends { readonly seat?: number }>(command: Command): Seated<Command> {
  return { ...command, seat: command.seat ?? 0 };
}

function isCopyOf(state: unknown, value: unknown): boolean {
  return (
    value instanceof Object && value !== state && String(Object.keys(value)) === String(Object.keys(Object(state)))
  );
}
