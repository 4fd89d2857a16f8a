import type { CheckedGame } from "../game.js";
import type { Commands } from "../protocol/held.js";
import type { ClientMessage, StateMessage, TicksMessage, ViewMessage } from "../protocol/messages.js";
import type { Drift } from "./match.js";
import type { PingMeter } from "./ping-meter.js";

/** What a follower needs of the page that it is in. */
export interface Surroundings {
  readonly game: CheckedGame;
  readonly seat: number;
  /** The host's ticks in a millisecond. */
  readonly rate: number;
  readonly pings: PingMeter;
  now(): number;
  send(message: ClientMessage): void;
  /** The player's commands for one tick. */
  sample(view: unknown, tick: number): Commands;
  show(view: unknown, events: readonly unknown[]): void;
  onDrift(drift: Drift): void;
}

/** One match, as a page follows it. */
export interface Follower {
  readonly view: unknown;
  readonly tick: number;
  /** How far the present moment is towards the next tick. */
  readonly fraction: number;
  readonly inputDelay: number;
  /** The ticks that are shown, and that the host has yet to confirm. */
  readonly predicted: number;
  /** Gives false for a message that no sound host sends. */
  hear(message: ViewMessage | StateMessage | TicksMessage): boolean;
  /** The connection is a new one, and the host starts again from the whole. */
  reconnected(): void;
  /** Called often. Time passes in the match only while it is `playing`. */
  advance(playing: boolean): void;
  give(command: object): void;
  /** The last tick heard was the match's last. */
  end(): void;
}
