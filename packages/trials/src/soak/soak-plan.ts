import type { Game, Seated, Surface } from "@gridcade/render-loop";

/** One game of a soak: how it starts, who plays it, what must hold in it, and how it is drawn. */
export interface SoakRun<State, Command, Setup, Event> {
  readonly name: string;
  readonly setup: Setup;
  /** Called once, with the state before the first tick. */
  begin(state: State): SoakDriver<State, Command, Event>;
}

/** Its checks throw, through `ensure`. */
export interface SoakDriver<State, Command, Event> {
  commands(tick: number): readonly Seated<Command>[];
  /** After each tick: keeps the books, and tells the scene. */
  follow(events: readonly Event[]): void;
  /** Once a simulated second, and at the end. */
  audit(): void;
  /** Compares the scratch that ticks have kept up with what a load has just rebuilt. */
  compareScratch?(loaded: State): void;
  draw(surface: Surface): void;
  isOver(): boolean;
}

export interface SoakPlan<State = unknown, Command = unknown, Setup = unknown, Event = unknown> {
  readonly game: Game<State, Command, Setup, Event>;
  /** The game with this number, from 0, in a series that goes through all the shipped levels. */
  run(number: number, seed: string): SoakRun<State, Command, Setup, Event>;
  /** A single game that lasts at least this long. */
  longRun?(hours: number, seed: string): SoakRun<State, Command, Setup, Event>;
}
