import { cellAt, costOf, shortestOffset, stepTo, type WeightedGrid } from "../grid.js";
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
    this.goalX = goal % grid.width;
    this.goalY = (goal / grid.width) | 0;
    this.reached.clear();
    settled.clear();
    open.size = 0;
    this.reach(start, start, 0);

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

  pathTo(end: number): Path {
    const { grid, parents } = this;
    const cells = [cellAt(grid, end)];
    for (let cell = end; parents[cell] !== cell; cell = parents[cell] as number) {
      cells.push(cellAt(grid, parents[cell] as number));
    }
    return { cost: this.spent[end] as number, cells: cells.reverse() };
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
    this.open.push(cell, spent + this.estimate(cell % width, (cell / width) | 0));
  }

  private estimate(x: number, y: number): number {
    const { width, height, wrap } = this.grid;
    const across = Math.abs(shortestOffset(x, this.goalX, width, wrap));
    const down = Math.abs(shortestOffset(y, this.goalY, height, wrap));
    return across + down + (this.diagonal ? (Math.SQRT2 - 2) * Math.min(across, down) : 0);
  }
}
