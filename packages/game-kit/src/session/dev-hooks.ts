// Where `devTools()` reaches into the kit. A production build never sets them, and holds none of what they call.
import type { Game, Run, RunOptions } from "@gridcade/render-loop";
import type { ReadonlySignal } from "@preact/signals";

/** What the development tools can ask of a session. */
export interface FollowedSession {
  seat(): number;
  /** No replay lies over it. It can be watched, as a signal is. */
  inFront(): boolean;
  /** The tick of its ending, behind which it runs on. */
  endedAt(): number | undefined;
  /** Runs one tick, with the players' commands. */
  step(): void;
  /** False if it was not paused. */
  closeMenu(): boolean;
  /** Its state is another, and no tick led there. */
  moved(): void;
}

/** A session's game in development: it can be rewound, and its rules and its level can be swapped. */
export interface DevGame<State, Command, Setup, Event> {
  readonly run: Run<State, Command, Setup, Event>;
  readonly rules: Game<State, Command, Setup, Event>;
  readonly setup: Setup;
  /** No tick is to run. It can be watched, as a signal is. */
  readonly stopped: boolean;
  /** A dialog would hide the moment that the panel is showing. */
  readonly defersEnding: boolean;
  /** Stops the game with no menu, until a click or a key. */
  hold(): void;
  /** Shows an error, and stops the game until the next edit. */
  fail(error: unknown): void;
  /** False if the state cannot be carried over. The error is then on show, and nothing has changed. */
  edit(game: Game<State, Command, Setup, Event>, setup: Setup): boolean;
  /** Gives the function that detaches it. */
  attach(session: FollowedSession): () => void;
}

export interface DevStart<State, Command, Setup, Event> {
  readonly game: Game<State, Command, Setup, Event>;
  readonly start: RunOptions<Command, Setup>;
  readonly slot?: string;
  /** The level as it is now, if it was edited since `start` was saved. */
  readonly level?: { readonly setup?: Setup };
}

export interface DevHooks {
  /** Launches a page's game. When an edit has run the page's code again, it hands that game the new options instead. */
  start<Options extends object, Made>(options: Options, launch: (latest: ReadonlySignal<Options>) => Made): Made;
  /** Shows an error until the next edit. */
  fail(error: unknown): void;
  /** @throws Error if the game cannot start as asked. */
  follow<State, Command, Setup, Event>(
    start: DevStart<State, Command, Setup, Event>,
  ): DevGame<State, Command, Setup, Event>;
}

export let devHooks: DevHooks | undefined;

export function setDevHooks(hooks: DevHooks | undefined): void {
  devHooks = hooks;
}
