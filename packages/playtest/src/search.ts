import type { CommandRun, Seed } from "@gridcade/render-loop";

/** How far a search is. */
export interface Progress<Details = unknown> {
  readonly spent: number;
  readonly budget: number;
  /** What a game's own search adds, such as the wave that it has reached. */
  readonly details?: Details;
}

/** What a search is asked. It reads no clock, so that the same task gives the same attempt on every machine. */
export interface SearchTask<Setup, Details = unknown> {
  readonly setup: Setup;
  readonly seed: Seed;
  /** Without it, the search's own default. */
  readonly budget?: number;
  onProgress(progress: Progress<Details>): void;
}

/** `unwinnable` is a proof. `no-win` only says that none was found. */
export type Verdict = "won" | "unwinnable" | "no-win";

/** What a search found: a win, or else the game that came nearest. */
export interface Attempt<Command, Details = unknown> {
  readonly verdict: Verdict;
  /** As in a replay. */
  readonly commands: readonly CommandRun<Command>[];
  readonly ticks: number;
  readonly spent: number;
  readonly budget: number;
  /** In English, without the verdict: how far it got, or why no win can be. */
  readonly reason?: string;
  /** Of a win: how much it has to spare, from 0 (nothing may go wrong) to 1 (hardly anything can). */
  readonly spare?: number;
  readonly details?: Details;
}

/** A game may bring one of its own, which knows its rules, in place of the general one. */
export type Search<Command, Setup, Details = unknown> = (task: SearchTask<Setup, Details>) => Attempt<Command, Details>;
