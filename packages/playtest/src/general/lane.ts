import type { Route } from "./play/trails.js";

/** `won` leaves the player at the win. `exhausted` is a proof that there is none, and `ended` is not. */
export type Status = "going" | "won" | "exhausted" | "ended";

/** How far a lane has got. */
export interface Reach {
  /** How many different states it has told apart. */
  readonly states: number;
  /** The tick of the longest game that was not yet lost. */
  readonly ticks: number;
  /** Of the game that came nearest, by the game's `progress` or else by how much it changed. */
  readonly score: number;
}

/** One of the searches that run side by side. It shares nothing with the others, so it may run on any thread. */
export interface Lane {
  /** Goes on until its player has spent that many ticks in all. */
  advance(until: number): Status;
  reach(): Reach;
  nearest(): Route;
}
