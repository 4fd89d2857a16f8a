import { type BlockedGrid, stepTo, uncheckedIndex } from "../grid.js";

/**
 * Fills a distance field whose goals are at 0 and at the start of `queue`, and whose other cells are at `Infinity`.
 * With no costs, plain queues are already in order and no heap is needed.
 */
export interface EvenSpread {
  readonly queue: Int32Array;
  spread(distances: Float64Array, goals: number): void;
}

/** 1 along the edges. Anywhere else a neighbour is a fixed offset away, with no division to find the row. */
function borderOf({ width, height }: BlockedGrid): Uint8Array {
  const border = new Uint8Array(width * height).fill(1);
  for (let y = 1; y < height - 1; y++) border.fill(0, y * width + 1, (y + 1) * width - 1);
  return border;
}

/** Breadth first, a ring of equal distance at a time. */
export class FourWaySpread implements EvenSpread {
  readonly queue: Int32Array;
  private readonly grid: BlockedGrid;
  private readonly border: Uint8Array;
  /** Non-zero where a cell is closed or already queued. */
  private readonly shut: Uint8Array;

  constructor(grid: BlockedGrid) {
    this.grid = grid;
    this.border = borderOf(grid);
    this.shut = new Uint8Array(this.border.length);
    this.queue = new Int32Array(this.border.length + 1);
  }

  spread(distances: Float64Array, goals: number): void {
    const { grid, border, shut, queue } = this;
    const { width, blocked } = grid;
    if (blocked instanceof Uint8Array) shut.set(blocked);
    else for (let cell = 0; cell < shut.length; cell++) shut[cell] = +!!blocked[cell];
    for (let at = 0; at < goals; at++) shut[queue[at] as number] = 1;

    for (let head = 0, tail = goals, distance = 0; head < tail; distance++) {
      for (const ringEnd = tail; head < ringEnd; head++) {
        const cell = queue[head] as number;
        distances[cell] = distance;
        if (border[cell]) {
          tail = this.spreadFromBorder(cell, tail);
          continue;
        }
        tail = offer(queue, tail, shut, cell - width);
        tail = offer(queue, tail, shut, cell - 1);
        tail = offer(queue, tail, shut, cell + 1);
        tail = offer(queue, tail, shut, cell + width);
      }
    }
  }

  private spreadFromBorder(cell: number, tail: number): number {
    const { grid } = this;
    let end = tail;
    for (let direction = 0; direction < 4; direction++) {
      const next = stepTo(grid, cell % grid.width, (cell / grid.width) | 0, direction);
      if (next >= 0) end = offer(this.queue, end, this.shut, next);
    }
    return end;
  }
}

/** A processor guesses badly whether a cell is shut. So each is written down, and only an open one moves the tail. */
function offer(queue: Int32Array, tail: number, shut: Uint8Array, cell: number): number {
  const open = ((shut[cell] as number) - 1) >>> 31;
  shut[cell] = 1;
  queue[tail] = cell;
  return (tail + open) | 0;
}

/**
 * Dijkstra's search with a queue for each length of step. Each fills in order, so the nearest cell is at the head of
 * one of them. A cell enters each at most once, and taking it a second time changes nothing.
 */
export class EightWaySpread implements EvenSpread {
  readonly queue: Int32Array;
  private readonly slanted: Int32Array;
  private readonly grid: BlockedGrid;
  private readonly border: Uint8Array;

  constructor(grid: BlockedGrid) {
    this.grid = grid;
    this.border = borderOf(grid);
    this.queue = new Int32Array(this.border.length);
    this.slanted = new Int32Array(this.border.length);
  }

  spread(distances: Float64Array, goals: number): void {
    const { grid, border, queue, slanted } = this;
    const { width, blocked } = grid;
    const distanceAt = (cells: Int32Array, at: number): number => distances[cells[at] as number] as number;
    const improve = (cells: Int32Array, tail: number, cell: number, distance: number): number => {
      if ((distances[cell] as number) <= distance || blocked[cell]) return tail;
      distances[cell] = distance;
      cells[tail] = cell;
      return tail + 1;
    };

    for (let head = 0, tail = goals, slantedHead = 0, slantedTail = 0; head < tail || slantedHead < slantedTail; ) {
      const takeStraight =
        slantedHead === slantedTail || (head < tail && distanceAt(queue, head) <= distanceAt(slanted, slantedHead));
      const cell = (takeStraight ? queue[head++] : slanted[slantedHead++]) as number;
      // Offsets, which are 0 where there is no step to take.
      const inside = border[cell] === 0;
      let north = inside ? -width : this.offsetAtBorder(cell, 0, -1);
      let south = inside ? width : this.offsetAtBorder(cell, 0, 1);
      let west = inside ? -1 : this.offsetAtBorder(cell, -1, 0);
      let east = inside ? 1 : this.offsetAtBorder(cell, 1, 0);
      if (blocked[cell + north]) north = 0;
      if (blocked[cell + south]) south = 0;
      if (blocked[cell + west]) west = 0;
      if (blocked[cell + east]) east = 0;

      const byStraight = (distances[cell] as number) + 1;
      const bySlanted = (distances[cell] as number) + Math.SQRT2;
      tail = improve(queue, tail, cell + north, byStraight);
      tail = improve(queue, tail, cell + west, byStraight);
      tail = improve(queue, tail, cell + east, byStraight);
      tail = improve(queue, tail, cell + south, byStraight);
      // With an offset of 0 these name a cell that has just had a better offer, so no corner is cut.
      slantedTail = improve(slanted, slantedTail, cell + north + west, bySlanted);
      slantedTail = improve(slanted, slantedTail, cell + north + east, bySlanted);
      slantedTail = improve(slanted, slantedTail, cell + south + west, bySlanted);
      slantedTail = improve(slanted, slantedTail, cell + south + east, bySlanted);
    }
  }

  private offsetAtBorder(cell: number, byX: number, byY: number): number {
    const { grid } = this;
    const next = uncheckedIndex(grid, (cell % grid.width) + byX, ((cell / grid.width) | 0) + byY);
    return next < 0 ? 0 : next - cell;
  }
}
