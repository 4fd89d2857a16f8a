import type { Bot, Seed } from "@gridcade/render-loop";
import type { CheckedGame, NetworkGame } from "../game.js";

/** A game, as a host runs it. */
export interface HostedGame<State = unknown, Command = unknown, Setup = unknown, Event = unknown, SeatView = unknown> {
  readonly game: NetworkGame<State, Command, Setup, Event, SeatView>;
  /** Of every match. Without it, whoever opens a room gives one, which must fit the game's schema. */
  readonly setup?: NoInfer<Setup>;
  /** In place of `setup`, the levels: whoever opens a room gives one of these, or gets the first. */
  readonly setups?: readonly NoInfer<Setup>[];
  /** Plays a seat that has no player. By default it picks among the game's `moves` at random, or else does nothing. */
  bot?(seat: number, seed: Seed): Bot<NoInfer<Command>, NoInfer<SeatView>>;
}

/** What holds for all the rooms of a host. */
export interface RoomOptions {
  /** How long a dropped player's seat is kept; 60 by default. */
  readonly returnSeconds?: number;
  /** 50 by default. */
  readonly maxRooms?: number;
  /** Makes every room's matches the same, for tests. Whoever knows it knows the dice. */
  readonly seed?: string;
  /** How many times faster than real time everything in a room goes, for tests. */
  readonly speed?: number;
}

/** What one room is made with. */
export interface Settings extends RoomOptions, Omit<HostedGame<unknown, object>, "game" | "setups"> {
  readonly game: CheckedGame;
  /** By their hashes, in the order given. */
  readonly setups?: ReadonlyMap<string, unknown>;
  /** The page's address for other machines. */
  readonly pageUrl?: string;
}

export const DEFAULTS = { speed: 1, returnSeconds: 60, maxRooms: 50 } as const;

export const RANGES = {
  port: [0, 65_535],
  maxRooms: [1, 10_000],
  returnSeconds: [1, 3600],
  speed: [1, 100],
} as const;

/** @throws RangeError for a number that a host cannot work with. */
export function checkRanges(options: Partial<Record<keyof typeof RANGES, number>>): void {
  for (const [name, [least, most]] of Object.entries(RANGES)) {
    const value = options[name as keyof typeof RANGES];
    if (value !== undefined && !(Number.isInteger(value) && value >= least && value <= most))
      throw new RangeError(`${name} must be a whole number from ${least} to ${most}; got ${value}`);
  }
}
