import { defineGame, type Game, type Seated } from "../game.js";
import { copyState } from "../state/copy.js";
import { copyJson, recordableCommand } from "./recordable.js";
import { record, ticksOf } from "./recording.js";
import { MAX_COMMANDS_A_TICK, REPLAY_FORMAT, REPLAY_VERSION, type Replay } from "./replay.js";
import { type RunOptions, type Start, startOf, type WithSetup } from "./run-start.js";
import { type Snapshot, takeSnapshot } from "./snapshot.js";

/** A game stepped by hand, with no clock: for tests, bots and servers. */
export interface Run<State, Command, Setup, Event> {
  readonly state: State;
  /** How many ticks have run. */
  readonly tick: number;
  /** Runs one tick, and gives the events that it emitted. A command with no seat has seat 0. */
  step(commands?: readonly (Command & { readonly seat?: number })[]): Event[];
  /** Another run from this moment. The two share the world and nothing else; a recorded one takes its past along. */
  fork(): Run<State, Command, Setup, Event>;
  /** This moment as JSON data, for `createRun(game, { setup, snapshot })`. */
  snapshot(): Snapshot<Command>;
  /** The game so far. Needs `record: true`. */
  replay(): Replay<Command, Setup>;
}

/** @example const run = createRun(game, { seed: 7 }); run.step([{ action: "left", pressed: true }]); */
export function createRun<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  options: RunOptions<NoInfer<Command>, NoInfer<Setup>> & WithSetup<NoInfer<Setup>>,
): Run<State, Command, Setup, Event>;
export function createRun<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event> & WithSetupOptional<Setup>,
): Run<State, Command, Setup, Event>;
export function createRun<State, Command, Setup, Event>(
  rules: Game<State, Command, Setup, Event>,
  options: RunOptions<Command, Setup> = {},
): Run<State, Command, Setup, Event> {
  const game = defineGame(rules);
  return runFrom(game, startOf(game, options));
}

type WithSetupOptional<Setup> = undefined extends Setup ? unknown : { readonly "needs a setup": Setup };

function runFrom<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  start: Start<State, Command, Setup>,
): Run<State, Command, Setup, Event> {
  const { origin, state } = start;
  const { rulesVersion, seed, setup } = origin;
  const save = (): unknown => game.save(state);
  let { tick, recording } = start;

  function step(given: readonly (Command & { readonly seat?: number })[] = []): Event[] {
    let commands = (given.some(hasNoSeat) ? given.map(seated) : given) as readonly Seated<Command>[];
    if (recording && commands.length > MAX_COMMANDS_A_TICK)
      throw new RangeError(`a replay holds ${MAX_COMMANDS_A_TICK} commands a tick at most; got ${commands.length}`);
    if (recording) commands = commands.map((command) => recordableCommand(game.schemas, command));
    const events: Event[] = [];
    // A copy, as the rules may keep a command in the state and change it.
    const returned: unknown = game.step(state, recording ? copyJson(commands) : commands, (event) =>
      events.push(event),
    );
    if (tick === 0 && isCopyOf(state, returned))
      throw new TypeError("step must change the state in place, not return a new one");
    run.tick = ++tick;
    recording &&= record(recording, tick, commands, save);
    return events;
  }

  function replay(): Replay<Command, Setup> {
    if (!recording) throw new TypeError("this game is not being recorded; start it with record: true");
    return {
      format: REPLAY_FORMAT,
      version: recording.start ? REPLAY_VERSION : 1,
      game: game.name,
      rulesVersion,
      seed,
      setup,
      setupHash: origin.setupHash(),
      ...ticksOf(recording, tick, save),
    };
  }

  // No getter: V8 would keep it, and through it the whole state, until its next full collection. Forks then cost double.
  const run: Omit<Run<State, Command, Setup, Event>, "tick"> & { tick: number } = {
    state,
    tick,
    step,
    fork() {
      const copy = game.load(copyState(save()), state);
      if (copy === state)
        throw new TypeError("a game's load must return a new state, not change the one that it is given");
      return runFrom(game, { origin, state: copy, tick, recording });
    },
    snapshot() {
      const setupHash = origin.setupHash();
      return takeSnapshot(save(), { game: game.name, rulesVersion, seed, setupHash, tick, recording });
    },
    replay,
  };
  return run;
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
