import type { Seed } from "@gridcade/random";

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

/** A game's rules: a pure function of a setup, a seed and commands. Setup and commands are JSON data. */
export interface Game<State, Command = ActionCommand, Setup = undefined, Event = unknown> {
  /** Stored in replays, so that one game does not try another's. */
  readonly name: string;
  /** Raise it when the logic changes, and keep the old branch for the version that `init` is given. */
  readonly rulesVersion: number;
  readonly ticksPerSecond: number;
  /** Makes the state before the first tick. */
  init(setup: Setup, seed: Seed, rulesVersion: number): State;
  /** Advances one tick, changing `state` in place. */
  step(state: State, commands: readonly Seated<Command>[], emit: (event: Event) => void): void;
  /** The plain data that is hashed, and copied for rewinding. By default the whole state. */
  save(state: State): unknown;
  /** Rebuilds a state around a copy of what `save` gave. `current` is a state of the same run, to share its world. */
  load(saved: unknown, current: State): State;
  /** What a replay file's setup and commands must look like before they reach the rules. */
  readonly schemas?: { readonly setup?: Schema; readonly command?: Schema };
}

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
export function defineGame<State, Command = ActionCommand, Setup = undefined, Event = unknown>(
  definition: Pick<Game<State, Command, Setup, Event>, "init" | "step"> & Partial<Game<State, Command, Setup, Event>>,
): Game<State, Command, Setup, Event> {
  const { ticksPerSecond = 60, init, step, save } = definition;
  if (typeof init !== "function" || typeof step !== "function")
    throw new TypeError("a game needs init and step functions");
  if (!(ticksPerSecond > 0 && ticksPerSecond <= 1000)) {
    throw new RangeError(`ticksPerSecond must be above 0 and at most 1000; got ${ticksPerSecond}`);
  }
  return {
    name: "game",
    rulesVersion: 1,
    save: (state) => state,
    load(saved) {
      if (save) throw new TypeError("a game with its own save needs a load, to be rewound");
      return saved as State;
    },
    ...definition,
    ticksPerSecond,
  };
}
