import { defineGame, type Game, type Seated } from "../game.js";
import { recordableCommand } from "../replay/recordable.js";
import { MAX_COMMANDS_A_TICK, type Replay } from "../replay/replay.js";
import { createRun, type RunOptions } from "../replay/run.js";
import { createTransport, extend, type Transport, type TransportOptions } from "./transport.js";

/** A source of commands, asked once a tick: the keyboard, a bot, a script. */
export interface Input<Command, State = unknown> {
  sample(state: State, tick: number): readonly Seated<Command>[];
  /** Forgets the taps made while time stood still. */
  flush?(): void;
}

/** What `createLoop` takes. Only the `game` is needed. */
export interface LoopOptions<State, Command, Setup, Event>
  extends TransportOptions<NoInfer<State>>,
    RunOptions<NoInfer<Command>, NoInfer<Setup>> {
  readonly game: Game<State, Command, Setup, Event>;
  readonly input?: Input<NoInfer<Command>, NoInfer<State>>;
  /** Called for each event that the rules emit, once their tick is whole. */
  readonly onEvent?: (event: NoInfer<Event>, state: NoInfer<State>) => void;
}

/** A live game. Nothing runs until `start`. */
export interface Loop<State, Command = never, Setup = unknown> extends Transport {
  readonly state: State;
  /** How many ticks have run. */
  readonly tick: number;
  /**
   * Queues a command for the next tick, from a button or the network.
   *
   * @throws TypeError if the game is recorded, and a replay could not hold the command.
   */
  send(command: Command, seat?: number): void;
  /** The game so far. Needs `record: true`. */
  replay(): Replay<Command, Setup>;
}

/**
 * Runs a game at a fixed step, whatever the frame rate, and draws it between ticks.
 *
 * @example createLoop({ game, view, input, seed: 42 }).start();
 */
export function createLoop<State, Command, Setup, Event>(
  options: LoopOptions<State, Command, Setup, Event>,
): Loop<State, Command, Setup> {
  const { input, onEvent, record } = options;
  const game = defineGame(options.game);
  const run = createRun(game, options);
  const queued: Seated<Command>[] = [];

  const transport = createTransport(
    run,
    {
      ticksPerSecond: game.ticksPerSecond,
      advance() {
        const sampled = input?.sample(run.state, run.tick) ?? [];
        // What a replay could not hold in one tick waits for the next.
        const sent = queued.slice(0, record ? Math.max(0, MAX_COMMANDS_A_TICK - sampled.length) : undefined);
        const events = run.step([...sent, ...sampled]);
        queued.splice(0, sent.length);
        for (const event of events) onEvent?.(event, run.state);
      },
      wake: () => input?.flush?.(),
    },
    options,
  );
  return extend(transport, {
    state: run.state,
    get tick() {
      return run.tick;
    },
    send(command: Command, seat = 0) {
      const seated = { seat, ...command };
      seated.seat ??= seat;
      queued.push(record ? recordableCommand(game.schemas, seated) : seated);
    },
    replay: run.replay,
  });
}
