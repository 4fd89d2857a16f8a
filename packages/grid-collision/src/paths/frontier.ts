import { costOf, STEP_X, STEP_Y, stepTo, type WeightedGrid } from "../grid.js";
import { CellHeap } from "./cell-heap.js";

/** What `spent` holds in place of a cost. New memory is all unreached, and no step can better a settled cell. */
const UNREACHED = 0;
const SETTLED = -1;

const LENGTHS = [1, Math.SQRT2];

/** The working of A*: it settles cells one at a time, the most promising first. Replays pin that order. */
export class Frontier {
  /** How many cells this search has settled. */
  settled = 0;
  /** The cost of the way to the cell that `advance` gave. */
  cost = 0;
  /** The cell before each on the way to it. That of the start is itself. */
  readonly parents: Int32Array;
  private readonly open = new CellHeap();
  private readonly spent: Float64Array;
  /** The cells to wipe before the next search, so that a small search on a large grid stays small. */
  private readonly reached: Int32Array;
  private reachedCount = 0;
  private goalX = 0;
  private goalY = 0;
  private saving = 0;

  constructor(
    private readonly grid: WeightedGrid,
    private readonly diagonal: boolean,
  ) {
    const size = grid.width * grid.height;
    this.spent = new Float64Array(size);
    this.parents = new Int32Array(size);
    this.reached = new Int32Array(size + 1);
  }

  get isEmpty(): boolean {
    return this.open.size === 0;
  }

  /** `saving` is the most that ending short of the goal can save. */
  begin(start: number, goal: number, saving: number): void {
    const { spent, reached, reachedCount } = this;
    for (let at = 0; at < reachedCount; at++) spent[reached[at] as number] = UNREACHED;
    this.goalX = goal % this.grid.width;
    this.goalY = (goal / this.grid.width) | 0;
    this.saving = saving;
    this.settled = 0;
    reached[0] = start;
    this.reachedCount = 1;
    this.parents[start] = start;
    this.open.size = 0;
    this.open.push(start, 0);
  }

  hasReached(cell: number): boolean {
    return this.spent[cell] !== UNREACHED;
  }

  /** The cost from a cell to the goal over open, even ground. */
  distanceOf(cell: number): number {
    const { width, height, wrap } = this.grid;
    return estimate(
      apart(cell % width, this.goalX, width, wrap),
      apart((cell / width) | 0, this.goalY, height, wrap),
      this.diagonal,
    );
  }

  /**
   * Settles cells until one is nearer the goal than `distance`, and gives it; or -1, once `limit` or all are settled.
   * Nearly all of a search is spent here. As one loop it is a fifth faster than in parts.
   */
  advance(distance: number, limit: number): number {
    const { grid, open, spent, parents, reached, diagonal, goalX, goalY, saving } = this;
    const { width, height, wrap } = grid;
    while (open.size > 0 && this.settled < limit) {
      const cell = open.pop();
      const cost = spent[cell] as number;
      if (cost === SETTLED) continue;
      const y = (cell / width) | 0;
      const x = cell - y * width;

      const isInside = x > 0 && y > 0 && x < width - 1 && y < height - 1;
      let steps = isInside ? this.stepsInside(cell) : this.stepsAtBorder(x, y);
      spent[cell] = SETTLED;
      this.settled++;

      for (; steps !== 0; steps &= steps - 1) {
        const direction = 31 - Math.clz32(steps & -steps);
        const toX = wrapped(x + (STEP_X[direction] as number), width);
        const toY = wrapped(y + (STEP_Y[direction] as number), height);
        const next = toY * width + toX;
        const total = cost + (LENGTHS[direction >> 2] as number) * costOf(grid, next);
        const known = spent[next] as number;
        if (total >= known && known !== UNREACHED) continue;
        reached[this.reachedCount] = next;
        this.reachedCount += +(known === UNREACHED);
        spent[next] = total;
        parents[next] = cell;
        const left = estimate(apart(toX, goalX, width, wrap), apart(toY, goalY, height, wrap), diagonal) - saving;
        open.push(next, left > 0 ? total + left : total);
      }

      if (estimate(apart(x, goalX, width, wrap), apart(y, goalY, height, wrap), diagonal) < distance) {
        this.cost = cost;
        return cell;
      }
    }
    return -1;
  }

  /** A bit for each direction in which there is a step. */
  private stepsAtBorder(x: number, y: number): number {
    let steps = 0;
    for (let direction = 0; direction < (this.diagonal ? 8 : 4); direction++) {
      if (stepTo(this.grid, x, y, direction) >= 0) steps |= 1 << direction;
    }
    return steps;
  }

  /** The same, less the steps that gain nothing. A processor guesses those badly, so they are found with no branch. */
  private stepsInside(cell: number): number {
    const { spent } = this;
    const { width, blocked, costs } = this.grid;
    const cost = spent[cell] as number;
    const north = cell - width;
    const south = cell + width;
    const sides = +!blocked[north] | (+!blocked[cell + 1] << 1) | (+!blocked[south] << 2) | (+!blocked[cell - 1] << 3);
    const straight =
      gains(spent, costs, cost, 1, north) |
      (gains(spent, costs, cost, 1, cell + 1) << 1) |
      (gains(spent, costs, cost, 1, south) << 2) |
      (gains(spent, costs, cost, 1, cell - 1) << 3);
    if (!this.diagonal) return sides & straight;

    const corners =
      +!blocked[north + 1] | (+!blocked[south + 1] << 1) | (+!blocked[south - 1] << 2) | (+!blocked[north - 1] << 3);
    const slanted =
      gains(spent, costs, cost, Math.SQRT2, north + 1) |
      (gains(spent, costs, cost, Math.SQRT2, south + 1) << 1) |
      (gains(spent, costs, cost, Math.SQRT2, south - 1) << 2) |
      (gains(spent, costs, cost, Math.SQRT2, north - 1) << 3);
    const betweenOpenSides = sides & ((sides >> 1) | (sides << 3));
    return (sides & straight) | ((corners & betweenOpenSides & slanted) << 4);
  }
}

/** 1 if a step of this length, after a way of this cost, is the first or the cheapest way into a cell; or else 0. */
function gains(spent: Float64Array, costs: WeightedGrid["costs"], cost: number, length: number, into: number): number {
  const known = spent[into] as number;
  return +(cost + (costs ? length * (costs[into] as number) : length) < known) | +(known === UNREACHED);
}

/** For a place that is at most one step off the grid. */
function wrapped(at: number, size: number): number {
  return at < 0 ? size - 1 : at === size ? 0 : at;
}

function apart(from: number, to: number, size: number, wrap: boolean | undefined): number {
  const straight = Math.abs(to - from);
  return wrap ? Math.min(straight, size - straight) : straight;
}

function estimate(across: number, down: number, diagonal: boolean): number {
  return diagonal ? across + down + (Math.SQRT2 - 2) * Math.min(across, down) : across + down;
}
