import { defineGame, type Game, type Seated } from "../game.js";
import { recordableCommand } from "../replay/recordable.js";
import { MAX_COMMANDS_A_TICK, type Replay } from "../replay/replay.js";
import { createRun, type Run } from "../replay/run.js";
import type { RunOptions, WithSetup } from "../replay/run-start.js";
import type { Snapshot } from "../replay/snapshot.js";
import { type Player, sampleInputs } from "./inputs.js";
import { createTransport, extend, type Transport, type TransportOptions } from "./transport.js";

type OneOrMore<Item> = Item | readonly Item[];

/** What `createLoop` takes. Only the `game` is needed. */
export interface LoopOptions<State, Command, Setup, Event, SeatView = unknown>
  extends TransportOptions<NoInfer<State>>,
    RunOptions<NoInfer<Command>, NoInfer<Setup>> {
  readonly game: Game<State, Command, Setup, Event, SeatView>;
  /** A run to drive, in place of one that the loop starts. Its state is read afresh for each frame. */
  readonly run?: Run<NoInfer<State>, NoInfer<Command>, NoInfer<Setup>, NoInfer<Event>>;
  /** An input or a bot, or several: each is asked once a tick. */
  readonly input?: OneOrMore<Player<NoInfer<Command>, NoInfer<State>, NoInfer<SeatView>>>;
  /** Called for each event that the rules emit, once their tick is whole, with the number of that tick. */
  readonly onEvent?: (event: NoInfer<Event>, state: NoInfer<State>, tick: number) => void;
}

/** A live game. Nothing runs until `start`. */
export interface Loop<State, Command = never, Setup = unknown, Event = unknown> extends Transport {
  readonly state: State;
  /** How many ticks have run. */
  readonly tick: number;
  /**
   * Queues a command for the next tick, from a button or the network.
   *
   * @throws TypeError if the game is recorded, and a replay could not hold the command.
   */
  send(command: Command, seat?: number): void;
  /** A run from this moment, to look ahead with. It has no effect on the loop. */
  fork(): Run<State, Command, Setup, Event>;
  /** This moment as JSON data, for `createLoop({ game, setup, snapshot })`. */
  snapshot(): Snapshot<Command>;
  /** The game so far. Needs `record: true`. */
  replay(): Replay<Command, Setup>;
}

/**
 * Runs a game at a fixed step, whatever the frame rate, and draws it between ticks.
 *
 * @example createLoop({ game, view, input, seed: 42 }).start();
 */
export function createLoop<State, Command, Setup, Event, SeatView>(
  options: LoopOptions<State, Command, Setup, Event, SeatView> & WithSetup<NoInfer<Setup>>,
): Loop<State, Command, Setup, Event> {
  const { input, onEvent, record } = options;
  const players = (Array.isArray(input) ? input : input ? [input] : []) as readonly Player<Command, State, SeatView>[];
  const game = defineGame(options.game);
  const run = options.run ?? createRun(game, options);
  const queued: Seated<Command>[] = [];
  for (const player of players) if (options.view && "showOn" in player) player.showOn?.(options.view.canvas);

  const transport = createTransport(
    run,
    {
      ticksPerSecond: game.ticksPerSecond,
      advance() {
        const sampled = sampleInputs(game, players, run.state, run.tick);
        // What a replay could not hold in one tick waits for the next.
        const sent = queued.slice(0, record ? Math.max(0, MAX_COMMANDS_A_TICK - sampled.length) : undefined);
        const events = run.step([...sent, ...sampled]);
        queued.splice(0, sent.length);
        for (const event of events) onEvent?.(event, run.state, run.tick);
      },
      wake() {
        for (const player of players) if ("flush" in player) player.flush?.();
      },
    },
    options,
  );
  return extend(transport, {
    get state() {
      return run.state;
    },
    get tick() {
      return run.tick;
    },
    send(command: Command, seat = 0) {
      const seated = { seat, ...command };
      seated.seat ??= seat;
      queued.push(record ? recordableCommand(game.schemas, seated) : seated);
    },
    fork: () => run.fork(),
    snapshot: () => run.snapshot(),
    replay: () => run.replay(),
  });
}
