import type { Seed } from "@gridcade/random";
import { sharing } from "./state/constant-members.js";

/** A command, with the seat of the player who gave it. A lone player has seat 0. */
export type Seated<Command> = Command & { readonly seat: number };

/** What `createInput` sends on each tick for each action that is held, or was tapped since the last tick. */
export interface ActionCommand<Action extends string = string> {
  readonly action: Action;
  /** True on the first tick of a press. */
  readonly pressed: boolean;
  /** For an action bound to `"Pointer"`: where on the surface, or in the world if the input has a `camera`. */
  readonly x?: number;
  readonly y?: number;
}

/** Any Standard Schema that validates at once: zod, valibot, arktype. */
export interface Schema {
  readonly "~standard": { readonly validate: (value: unknown) => unknown };
}

/** How `step` tells of what has happened, for sounds and effects. */
export type Emit<Event> = (event: Event) => void;

/** How a game has ended for a seat. */
export type Outcome = "won" | "lost";

/** A game's rules: a pure function of a setup, a seed and commands. Setup and commands are JSON data. */
export interface Game<State, Command = ActionCommand, Setup = undefined, Event = unknown, SeatView = unknown> {
  /** Stored in replays, so that one game does not try another's. */
  readonly name: string;
  /** Raise it when the logic changes, and keep the old branch for the version that `init` is given. */
  readonly rulesVersion: number;
  readonly ticksPerSecond: number;
  /** Makes the state before the first tick. */
  init(setup: Setup, seed: Seed, rulesVersion: number): State;
  /** Advances one tick, changing `state` in place. */
  step(state: State, commands: readonly Seated<Command>[], emit: (event: Event) => void): void;
  /** The plain data that is hashed, and copied for forks, snapshots and rewinds. By default the whole state. */
  save(state: State): unknown;
  /**
   * Rebuilds a state around a copy of what `save` gave. `current` is a state of the same game, to share its world. That
   * one plays on, so the new state needs scratch buffers of its own.
   */
  load(saved: unknown, current: State): State;
  /** What a replay file's setup and commands must look like before they reach the rules. */
  readonly schemas?: { readonly setup?: Schema; readonly command?: Schema };
  /** The most players, whose seats count from 0. It is 1 by default. */
  readonly seats?: number;
  /** Nothing while the game goes on. */
  outcome?(state: State, seat: number): Outcome | undefined;
  /** What a player could do now: a list of alternatives, each the commands of one tick. `[]` among them is waiting. */
  moves?(state: State, seat: number): readonly (readonly Command[])[];
  /** A hint of how near a win is: higher is better. */
  progress?(state: State, seat: number): number;
  /** Throws when the state is wrong. */
  invariant?(state: State): void;
  /** What that seat may know. A bot is given this in place of the state. */
  viewFor?(state: State, seat: number): SeatView;
}

const OPTIONAL_FUNCTIONS = ["save", "load", "outcome", "moves", "progress", "invariant", "viewFor"] as const;

/**
 * Gives a game's rules their defaults. Only `init` and `step` are needed. Whatever takes a game calls it again, so
 * in JavaScript a bare definition will do.
 *
 * @example
 * const game = defineGame({
 *   init: () => ({ x: 0 }),
 *   step(state, commands) {
 *     for (const { action } of commands) if (action === "right") state.x++;
 *   },
 * });
 */
export function defineGame<State, Command = ActionCommand, Setup = undefined, Event = unknown, SeatView = State>(
  definition: Pick<Game<State, Command, Setup, Event>, "init" | "step"> &
    Partial<Game<State, Command, Setup, Event, SeatView>> & {
      /**
       * In place of `save` and `load`: the members of the state that `init` works out from the setup, and that never
       * change, such as `["world"]`. They are not hashed, saved or copied.
       */
      readonly constant?: readonly string[];
    },
): Game<State, Command, Setup, Event, SeatView> & { readonly seats: number } {
  const { ticksPerSecond = 60, seats = 1, init, step, save } = definition;
  if (typeof init !== "function" || typeof step !== "function")
    throw new TypeError("a game needs init and step functions");
  if (!(ticksPerSecond > 0 && ticksPerSecond <= 1000)) {
    throw new RangeError(`ticksPerSecond must be above 0 and at most 1000; got ${ticksPerSecond}`);
  }
  if (!(Number.isInteger(seats) && seats >= 1))
    throw new RangeError(`seats must be a whole number from 1; got ${seats}`);
  const misfit = OPTIONAL_FUNCTIONS.find((member) => !["function", "undefined"].includes(typeof definition[member]));
  if (misfit) throw new TypeError(`a game's ${misfit} must be a function`);
  const { constant, ...own } = definition;
  if (constant && (save || own.load)) throw new TypeError("a game has constant, or its own save and load, not both");
  return {
    name: "game",
    rulesVersion: 1,
    save: (state) => state,
    load(saved) {
      if (save)
        throw new TypeError("a game with its own save needs a load, to be rewound, forked or started from a snapshot");
      return saved as State;
    },
    ...own,
    ...(constant && sharing<State>(constant)),
    ticksPerSecond,
    seats,
  };
}
