import type { Play } from "./play.js";

/** One of a game's functions threw, or broke its contract, while the game was searched. `cause` is what it threw. */
export class RulesError extends Error {
  override readonly name = "RulesError";
  /** Such as `step` or `moves`. */
  readonly member: string;
  /** What leads to it: it happens on the last tick. */
  readonly play: Play<unknown>;

  constructor(member: string, play: Play<unknown>, cause: unknown) {
    super(`the game's ${member} fails at tick ${play.ticks}: ${(cause as Error)?.message ?? String(cause)}`, { cause });
    this.member = member;
    this.play = play;
  }
}
