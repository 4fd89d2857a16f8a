import { cellAt, costOf, shortestOffset, stepTo, type WeightedGrid } from "../grid.js";
import { hasLineOfSight } from "../rays.js";
import { Stamps } from "../stamps.js";
import { CellHeap } from "./cell-heap.js";
import type { Path } from "./path.js";

/** A* a cell at a time, on any ground. Replays pin its choice between equal paths. */
export class StepSearch {
  private readonly open = new CellHeap();
  private readonly reached: Stamps;
  private readonly settled: Stamps;
  private readonly spent: Float64Array;
  private readonly parents: Int32Array;
  private goalX = 0;
  private goalY = 0;
  /** The most that ending within range of the goal can save. */
  private saving = 0;

  constructor(
    private readonly grid: WeightedGrid,
    private readonly diagonal: boolean,
  ) {
    const { width, height } = grid;
    this.reached = new Stamps(width * height);
    this.settled = new Stamps(width * height);
    this.spent = new Float64Array(width * height);
    this.parents = new Int32Array(width * height);
  }

  /** Gives the goal, or the settled cell nearest to it. */
  run(start: number, goal: number, limit: number): number {
    const { open, settled, grid } = this;
    this.begin(start, goal, 0);

    let nearest = start;
    let nearestEstimate = Number.POSITIVE_INFINITY;
    for (let left = limit; open.size > 0 && left > 0; ) {
      const cell = open.pop();
      if (cell === goal) return goal;
      if (settled.has(cell)) continue;
      settled.add(cell);
      left--;
      const x = cell % grid.width;
      const y = (cell / grid.width) | 0;
      const estimate = this.estimate(x, y);
      if (estimate < nearestEstimate) {
        nearest = cell;
        nearestEstimate = estimate;
      }
      this.stepFrom(cell, x, y);
    }
    return nearest;
  }

  /** Gives the cheapest cell to reach of those in range of the goal, or -1. */
  runToRange(start: number, goal: number, within: number, inSight: boolean): number {
    const { open, settled, grid } = this;
    const { width, height, wrap } = grid;
    // The longest that a walk over open ground is, for each cell of straight distance; rounded up.
    this.begin(start, goal, within * (this.diagonal ? 1.0824 : 1.4143));
    const target = { x: this.goalX + 0.5, y: this.goalY + 0.5 };
    while (open.size > 0) {
      const cell = open.pop();
      if (settled.has(cell)) continue;
      settled.add(cell);
      const x = cell % width;
      const y = (cell / width) | 0;
      const across = shortestOffset(x, this.goalX, width, wrap);
      const down = shortestOffset(y, this.goalY, height, wrap);
      const inRange = Math.sqrt(across * across + down * down) <= within;
      if (inRange && (!inSight || hasLineOfSight(grid, { x: x + 0.5, y: y + 0.5 }, target))) return cell;
      this.stepFrom(cell, x, y);
    }
    return -1;
  }

  pathTo(end: number): Path {
    const { grid, parents } = this;
    const cells = [cellAt(grid, end)];
    for (let cell = end; parents[cell] !== cell; cell = parents[cell] as number) {
      cells.push(cellAt(grid, parents[cell] as number));
    }
    return { cost: this.spent[end] as number, cells: cells.reverse() };
  }

  private begin(start: number, goal: number, saving: number): void {
    this.goalX = goal % this.grid.width;
    this.goalY = (goal / this.grid.width) | 0;
    this.saving = saving;
    this.reached.clear();
    this.settled.clear();
    this.open.size = 0;
    this.reach(start, start, 0);
  }

  private stepFrom(cell: number, x: number, y: number): void {
    const { grid } = this;
    const spent = this.spent[cell] as number;
    for (let direction = 0; direction < (this.diagonal ? 8 : 4); direction++) {
      const next = stepTo(grid, x, y, direction);
      if (next >= 0) this.reach(next, cell, spent + (direction < 4 ? 1 : Math.SQRT2) * costOf(grid, next));
    }
  }

  private reach(cell: number, parent: number, spent: number): void {
    if (this.reached.has(cell) && (spent >= (this.spent[cell] as number) || this.settled.has(cell))) return;
    const { width } = this.grid;
    this.reached.add(cell);
    this.spent[cell] = spent;
    this.parents[cell] = parent;
    this.open.push(cell, spent + Math.max(this.estimate(cell % width, (cell / width) | 0) - this.saving, 0));
  }

  private estimate(x: number, y: number): number {
    const { width, height, wrap } = this.grid;
    const across = Math.abs(shortestOffset(x, this.goalX, width, wrap));
    const down = Math.abs(shortestOffset(y, this.goalY, height, wrap));
    return across + down + (this.diagonal ? (Math.SQRT2 - 2) * Math.min(across, down) : 0);
  }
}
