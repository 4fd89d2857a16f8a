import type { Box } from "../boxes/sweep.js";
import { type BlockedGrid, uncheckedIndex } from "../grid.js";
import { AXES, type Axis, type Pair, pairOf } from "./flush.js";

/** A grid of walls, and of platforms that can be jumped through. */
export interface PlatformGrid extends BlockedGrid {
  /** Like `blocked`: non-zero where a cell's top stops only a box that comes from above. */
  readonly oneWay?: ArrayLike<number> | undefined;
}

/** A box that stops others: a crate, a door, a moving platform. Give it where it is before its move. */
export interface Solid extends Box {
  /** Its own move in this tick. */
  readonly byX?: number;
  readonly byY?: number;
  /** Its top stops only a box that comes from above. */
  readonly oneWay?: boolean;
}

/** What a box met: a cell, one of `options.solids`, or the edge of the grid. */
export type Hit =
  | { readonly kind: "cell"; readonly column: number; readonly row: number }
  | { readonly kind: "solid"; readonly index: number }
  | { readonly kind: "edge" };

export interface Obstacle {
  readonly low: Pair;
  readonly high: Pair;
  readonly hit: Hit;
}

/** A solid at one moment. */
export interface PlacedSolid {
  readonly at: Pair;
  readonly size: Pair;
  readonly oneWay: boolean;
  readonly hit: Hit;
}

/** What stays the same through one call of `moveBox`. */
export interface Scene {
  readonly grid: PlatformGrid;
  readonly cell: Pair;
  readonly counts: Pair;
  readonly walled: boolean;
  readonly drop: boolean;
  /** The moving box's size. */
  readonly size: Pair;
  /** A distance so small that it is taken for rounding. */
  readonly slack: number;
}

const FAR = Number.POSITIVE_INFINITY;

/** Cells, solids and edges as rectangles, whose sides are rounded just as `overlaps` rounds them. */
export class Obstacles {
  constructor(
    readonly scene: Scene,
    readonly solids: readonly PlacedSolid[],
  ) {}

  /** What the box would overlap here. */
  at([x, y]: Pair): Obstacle | undefined {
    const { size } = this.scene;
    return this.within([x, y], [x + size[0], y + size[1]], 0, FAR);
  }

  /** Of what overlaps a rectangle, the one that shares most of it along an axis. One-way tops count from `topsFrom`. */
  within(low: Pair, high: Pair, along: Axis, topsFrom: number): Obstacle | undefined {
    const { grid, cell, counts, walled, drop } = this.scene;
    const highestTop = drop ? FAR : topsFrom;
    let best: Obstacle | undefined;
    let most = -1;
    const offer = (from: Pair, to: Pair, hit: Hit): void => {
      if (!(from[0] < high[0] && low[0] < to[0] && from[1] < high[1] && low[1] < to[1])) return;
      const shared = Math.min(high[along], to[along]) - Math.max(low[along], from[along]);
      if (shared <= most) return;
      most = shared;
      best = { low: from, high: to, hit };
    };

    const lastColumn = this.lastCell(0, high[0]);
    const firstColumn = this.firstCell(0, low[0]);
    for (let row = this.firstCell(1, low[1]), lastRow = this.lastCell(1, high[1]); row <= lastRow; row++) {
      const top = row * cell[1];
      for (let column = firstColumn; column <= lastColumn; column++) {
        const index = uncheckedIndex(grid, column, row);
        if (!grid.blocked[index] && !(top >= highestTop && grid.oneWay?.[index])) continue;
        const left = column * cell[0];
        const hit: Hit = { kind: "cell", column: index % grid.width, row: Math.floor(index / grid.width) };
        offer([left, top], [left + cell[0], top + cell[1]], hit);
      }
    }
    for (const solid of this.solids) {
      const left = this.copyAfter(0, solid.at[0], solid.size[0], low[0]);
      const top = this.copyAfter(1, solid.at[1], solid.size[1], low[1]);
      if (left < high[0] && top < high[1] && (!solid.oneWay || top >= highestTop))
        offer([left, top], [left + solid.size[0], top + solid.size[1]], solid.hit);
    }
    for (const axis of walled ? AXES : []) {
      const end = counts[axis] * cell[axis];
      if (low[axis] < 0) offer([-FAR, -FAR], pairOf(axis, 0, FAR), { kind: "edge" });
      if (high[axis] > end) offer(pairOf(axis, end, -FAR), [FAR, FAR], { kind: "edge" });
    }
    return best;
  }

  /** The first side beyond `passed` that a box going this way could meet; infinite if there is none. */
  nextFace(axis: Axis, direction: number, passed: number): number {
    const { grid, cell, counts } = this.scene;
    const [side, count] = [cell[axis], counts[axis]];
    let face = direction * FAR;
    if (direction > 0) {
      const next = this.lastCell(axis, passed) + 1;
      const index = next * side > passed ? next : next + 1;
      if (grid.wrap || index <= count) face = index * side;
    } else {
      const next = this.firstCell(axis, passed) - 1;
      const index = next * side + side < passed ? next : next - 1;
      if (grid.wrap || index >= -1) face = index * side + side;
    }
    if (!((face - passed) * direction > 0)) face = direction * FAR;
    for (const { at, size } of this.solids) {
      const lap = grid.wrap ? count * side : 0;
      const offset = direction > 0 ? 0 : size[axis];
      const laps = lap && Math.round((passed - at[axis] - offset) / lap);
      let near = at[axis] + laps * lap + offset;
      if ((near - passed) * direction <= 0) near = at[axis] + (laps + direction) * lap + offset;
      if ((near - passed) * direction > 0 && (near - face) * direction < 0) face = near;
    }
    return face;
  }

  /** The first cell that ends after a place. Dividing only comes close, so its neighbours are tried. */
  private firstCell(axis: Axis, place: number): number {
    const side = this.scene.cell[axis];
    let index = Math.floor(place / side) - 1;
    for (let tries = 0; tries < 3 && index * side + side <= place; tries++) index++;
    return this.scene.grid.wrap ? index : Math.min(Math.max(index, 0), this.scene.counts[axis]);
  }

  /** The last cell that starts before a place. */
  private lastCell(axis: Axis, place: number): number {
    const side = this.scene.cell[axis];
    let index = Math.floor(place / side) + 1;
    for (let tries = 0; tries < 3 && index * side >= place; tries++) index--;
    return this.scene.grid.wrap ? index : Math.min(Math.max(index, -1), this.scene.counts[axis] - 1);
  }

  /** On a grid that wraps, solids repeat as cells do: the start of the first copy that ends after a place. */
  private copyAfter(axis: Axis, start: number, size: number, place: number): number {
    const { grid, cell, counts } = this.scene;
    if (!grid.wrap) return start;
    const lap = counts[axis] * cell[axis];
    const laps = Math.round((place - start - size) / lap);
    return start + (start + laps * lap + size > place ? laps : laps + 1) * lap;
  }
}
