import {
  type Cell,
  cellAt,
  checkWeighted,
  indexOfCell,
  STEP_X,
  STEP_Y,
  type StepOptions,
  shortestOffset,
  stepTo,
  type WeightedGrid,
} from "../grid.js";
import { Stamps } from "../stamps.js";
import { CellHeap } from "./cell-heap.js";
import { JumpPoints } from "./jump-points.js";

export interface Path {
  readonly cost: number;
  /** Every cell from the start to the end, both included. */
  readonly cells: Cell[];
}

export interface Pathfinder {
  /** The cheapest path; none if there is no way, or if either end is closed or off the grid. */
  find(from: Cell, to: Cell): Path | undefined;
  /**
   * The cheapest path to `to`, or else to the cell nearest it that was reached before `limit` cells had been looked
   * at. It is what a tap on the map wants. The start may be closed, as a walker's own cell often is.
   */
  approach(from: Cell, to: Cell, options?: { readonly limit?: number }): Path | undefined;
}

/**
 * Shortest paths by A*, with jump points where the ground is even. Its buffers serve every search.
 *
 * @example createPathfinder({ width, height, blocked }, { diagonal: true }).find({ x: 0, y: 0 }, { x: 9, y: 4 })?.cost
 */
export function createPathfinder(grid: WeightedGrid, options: StepOptions = {}): Pathfinder {
  checkWeighted(grid);
  const search = new Search(grid, options.diagonal ?? false);
  return {
    find(from, to) {
      const [start, goal] = [indexOfCell(grid, from), indexOfCell(grid, to)];
      if (start < 0 || goal < 0 || grid.blocked[start] || grid.blocked[goal]) return undefined;
      return search.run(start, goal, Number.POSITIVE_INFINITY, true) === goal ? search.pathTo(goal) : undefined;
    },
    approach(from, to, { limit = Number.POSITIVE_INFINITY } = {}) {
      const [start, goal] = [indexOfCell(grid, from), indexOfCell(grid, to)];
      return start < 0 || goal < 0 ? undefined : search.pathTo(search.run(start, goal, limit, false));
    },
  };
}

class Search {
  private readonly grid: Required<Omit<WeightedGrid, "costs">> & WeightedGrid;
  private readonly open = new CellHeap();
  private readonly reached: Stamps;
  private readonly settled: Stamps;
  private readonly spent: Float64Array;
  private readonly parents: Int32Array;
  private readonly jumps: JumpPoints | undefined;
  private goalX = 0;
  private goalY = 0;

  constructor(
    { width, height, wrap = false, blocked, costs }: WeightedGrid,
    private readonly diagonal: boolean,
  ) {
    this.grid = { width, height, wrap, blocked, costs };
    this.reached = new Stamps(width * height);
    this.settled = new Stamps(width * height);
    this.spent = new Float64Array(width * height);
    this.parents = new Int32Array(width * height);
    this.jumps = diagonal && !wrap && !costs ? new JumpPoints(this.grid) : undefined;
  }

  /** Gives the goal, or the settled cell nearest to it. */
  run(start: number, goal: number, limit: number, mayJump: boolean): number {
    const { open, settled, grid } = this;
    const jumps = mayJump ? this.jumps : undefined;
    if (jumps) jumps.goal = goal;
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
      if (jumps) this.jumpFrom(cell, x, y, jumps);
      else this.stepFrom(cell, x, y);
    }
    return nearest;
  }

  pathTo(end: number): Path {
    const { grid, parents } = this;
    const cells = [cellAt(grid, end)];
    for (let cell = end; parents[cell] !== cell; cell = parents[cell] as number) {
      const parent = cellAt(grid, parents[cell] as number);
      let { x, y } = cellAt(grid, cell);
      // A jump passes over cells, on a straight or diagonal line.
      while (!grid.wrap && Math.max(Math.abs(parent.x - x), Math.abs(parent.y - y)) > 1) {
        x += Math.sign(parent.x - x);
        y += Math.sign(parent.y - y);
        cells.push({ x, y });
      }
      cells.push(parent);
    }
    return { cost: this.spent[end] as number, cells: cells.reverse() };
  }

  private stepFrom(cell: number, x: number, y: number): void {
    const { grid } = this;
    const spent = this.spent[cell] as number;
    for (let direction = 0; direction < (this.diagonal ? 8 : 4); direction++) {
      const next = stepTo(grid, x, y, direction);
      if (next >= 0) this.reach(next, cell, spent + (direction < 4 ? 1 : Math.SQRT2) * (grid.costs?.[next] ?? 1));
    }
  }

  private jumpFrom(cell: number, x: number, y: number, jumps: JumpPoints): void {
    const { width } = this.grid;
    const parent = this.parents[cell] as number;
    const fromX = Math.sign(x - (parent % width));
    const fromY = Math.sign(y - ((parent / width) | 0));
    for (let direction = 0; direction < 8; direction++) {
      const byX = STEP_X[direction] as number;
      const byY = STEP_Y[direction] as number;
      const next = jumps.worthTrying(x, y, fromX, fromY, byX, byY) ? jumps.jump(x, y, byX, byY) : -1;
      if (next < 0) continue;
      const steps = Math.abs(byX === 0 ? ((next / width) | 0) - y : (next % width) - x);
      this.reach(next, cell, (this.spent[cell] as number) + steps * (direction < 4 ? 1 : Math.SQRT2));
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
