import type { BlockedGrid, Cell } from "@gridcade/grid-collision";
import type { Walker } from "./seat-view.js";

export type Body = { -readonly [Key in keyof Walker]: Walker[Key] };

/** In steps of a king. */
export function distance(from: Cell, to: Cell): number {
  return Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y));
}

export function indexOf({ width }: { readonly width: number }, { x, y }: Cell): number {
  return y * width + x;
}

/** The first of those for which `cost` is least. */
export function least<Item>(items: Iterable<Item>, cost: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const price = cost(item);
    if (price < lowest) [best, lowest] = [item, price];
  }
  return best;
}

/** The one in the thick of a group. */
export function heartOf<Member extends Cell>(group: readonly Member[]): Member | undefined {
  return least(group, (member) => group.reduce((sum, other) => sum + distance(member, other), 0));
}

/** Keeps the first of each few cells that lie together, and `most` of them in all. */
export function thinOut(cells: readonly Cell[], most = cells.length): Cell[] {
  const kept: Cell[] = [];
  for (const cell of cells) if (kept.length < most && kept.every((other) => distance(other, cell) > 2)) kept.push(cell);
  return kept;
}

/** On the same cell or the next, and not round the corner of a wall. */
export function touches({ width, blocked }: BlockedGrid, from: Cell, to: Cell): boolean {
  return distance(from, to) <= 1 && !blocked[from.y * width + to.x] && !blocked[to.y * width + from.x];
}

/**
 * Spread it last. V8 gives each object that starts with a spread and then gains fields a hidden class of its own, and
 * with many matches in one process that makes a tick twice as slow.
 */
export function standingAt({ x, y }: Cell): Body {
  return { x, y, fromX: x, fromY: y, stepped: 1, stride: 1, facing: 1 };
}

export function isWalking({ stepped, stride }: Body): boolean {
  return stepped < stride;
}

export function face(body: Body, { x }: Cell): void {
  if (x !== body.x) body.facing = x > body.x ? 1 : -1;
}

/** A body is on its new cell from the start of the step. */
export function setOff(body: Body, to: Cell, stride: number): void {
  face(body, to);
  body.stride = to.x !== body.x && to.y !== body.y ? Math.round(stride * Math.SQRT2) : stride;
  body.stepped = 0;
  body.fromX = body.x;
  body.fromY = body.y;
  body.x = to.x;
  body.y = to.y;
}
