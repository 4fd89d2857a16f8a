import type { NUMBERS } from "@gridcade/game-dungeon/rules";

export interface Settings {
  readonly numbers?: typeof NUMBERS;
  /** Makes every room's matches the same, for tests. Whoever knows it knows the dice. */
  readonly seed?: string;
  /** How many times faster than real time everything in a room goes. */
  readonly speed?: number;
  /** How long a dropped player's seat is kept. */
  readonly returnSeconds?: number;
  /** In this process. */
  readonly maxRooms?: number;
  /** The page's address for other machines. */
  readonly pageUrl?: string;
}

export const DEFAULTS = { speed: 1, returnSeconds: 60, maxRooms: 50 } as const;
