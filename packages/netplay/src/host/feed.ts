import type { Commands } from "../protocol/held.js";
import type { Line } from "./player.js";

/** What pages are told of a match. */
export interface Feed {
  /** Sends the match as it stands, and from then on each tick. */
  add(line: Line, seat: number): void;
  remove(line: Line): void;
  afterTick(commands: readonly Commands[], events: readonly unknown[], isLast: boolean): void;
  /** Puts right a page whose hash of that tick was not the host's. */
  repair?(line: Line, tick: number): void;
}
