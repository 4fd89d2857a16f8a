import type { Command, SeatView } from "@gridcade/game-dungeon/rules";
import type { Marks } from "@gridcade/game-dungeon/view";
import type { Drag, Point } from "@gridcade/game-kit";
import type { ReadonlySignal } from "@preact/signals";
import type { FloorPicture } from "../picture.js";

/** What a seat's controls read and act on. */
export interface ControlledBoard {
  readonly view: ReadonlySignal<SeatView>;
  readonly picture: FloorPicture;
  send(command: Command): void;
}

export interface Touch {
  /** A mouse or a key. A finger is allowed to miss by a little. */
  readonly precise: boolean;
  readonly shift: boolean;
}

/** What a seat does with taps and keys. Points are in the world. */
export interface SeatControls {
  tap(at: Point, how: Touch): void;
  grab?(from: Point, how: Touch): Drag | undefined;
  /** Takes up the creature or the card in this place, from 0. */
  choose(place: number, adding?: boolean): void;
  /** Takes up the next one. */
  cycle(): void;
  /** Goes back to the whole flock, or to no card. */
  reset(): void;
  /** The cells that the "next" key goes round. */
  stops(): readonly Point[];
  marks(): Partial<Marks>;
}

export function cellUnder({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

export function centreOf({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

/** The item that is nearest a point, if one is within `reach`. */
export function nearestTo<Item>(
  at: Point,
  reach: number,
  items: readonly Item[],
  where: (item: Item) => Point,
): Item | undefined {
  const gap = (item: Item): number => Math.hypot(where(item).x - at.x, where(item).y - at.y);
  return items.filter((item) => gap(item) <= reach).sort((a, b) => gap(a) - gap(b))[0];
}
