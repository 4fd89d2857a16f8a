import type { Drag } from "@gridcade/app-shell";
import { distance } from "@gridcade/game-dungeon/rules";
import type { Marks } from "@gridcade/game-dungeon/view";
import type { Point } from "../camera.js";

export interface Touch {
  /** A mouse or a key. A finger is allowed to miss by a little. */
  readonly precise: boolean;
  readonly shift: boolean;
}

/** What a seat does with taps and keys. Points are in the world. */
export interface Tool {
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

/** Keeps one of each few cells in a row, so that a key gets round them quickly. */
export function thinOut(cells: readonly Point[]): Point[] {
  const kept: Point[] = [];
  for (const cell of cells) if (kept.every((other) => distance(other, cell) > 2)) kept.push(cell);
  return kept;
}
