import { cellAt, STEP_X, STEP_Y, shortestOffset, uncheckedIndex, type WeightedGrid } from "../grid.js";
import { hasLineOfSight } from "../rays.js";
import { Stamps } from "../stamps.js";
import { Frontier } from "./frontier.js";
import type { Path } from "./path.js";

/** How many cells are settled with none nearer the goal, before the first look at whether any can be. */
const PATIENCE = 64;

/** A* a cell at a time, on any ground. */
export class StepSearch {
  private readonly frontier: Frontier;
  private flooded: Stamps | undefined;

  constructor(
    private readonly grid: WeightedGrid,
    private readonly diagonal: boolean,
  ) {
    this.frontier = new Frontier(grid, diagonal);
  }

  find(start: number, goal: number): Path | undefined {
    const { end, cost } = this.run(start, goal, Number.POSITIVE_INFINITY);
    return end === goal ? this.pathTo(end, cost) : undefined;
  }

  approach(start: number, goal: number, limit: number): Path {
    const { end, cost } = this.run(start, goal, limit);
    return this.pathTo(end, cost);
  }

  /** The path to the cheapest cell to reach of those in range of the goal. */
  findInRange(start: number, goal: number, within: number, inSight: boolean): Path | undefined {
    const { frontier, grid } = this;
    const { width, height, wrap } = grid;
    // The longest that a walk over open ground is, for each cell of straight distance; rounded up.
    // So a cell in range is nearer than this, which is all that the frontier need hand back.
    const longest = within * (this.diagonal ? 1.0824 : 1.4143);
    frontier.begin(start, goal, longest);
    const to = cellAt(grid, goal);
    const target = { x: to.x + 0.5, y: to.y + 0.5 };
    for (;;) {
      const cell = frontier.advance(longest, Number.POSITIVE_INFINITY);
      if (cell < 0) return undefined;
      const { x, y } = cellAt(grid, cell);
      const across = shortestOffset(x, to.x, width, wrap);
      const down = shortestOffset(y, to.y, height, wrap);
      const inRange = Math.sqrt(across * across + down * down) <= within;
      if (inRange && (!inSight || hasLineOfSight(grid, { x: x + 0.5, y: y + 0.5 }, target))) {
        return this.pathTo(cell, frontier.cost);
      }
    }
  }

  /** Ends on the goal, or on the first to be settled of the cells nearest it. */
  private run(start: number, goal: number, limit: number): { end: number; cost: number } {
    const { frontier } = this;
    frontier.begin(start, goal, 0);
    let end = start;
    let cost = 0;
    let distance = frontier.distanceOf(start);
    for (let patience = PATIENCE; end !== goal && frontier.settled < limit && !frontier.isEmpty; ) {
      const nearer = frontier.advance(distance, Math.min(frontier.settled + patience, limit));
      if (nearer >= 0) {
        end = nearer;
        cost = frontier.cost;
        distance = frontier.distanceOf(nearer);
        continue;
      }
      // A look takes a small share of the work before it, so it costs little where there is a way after all.
      if (this.isShutOff(goal, distance, patience / 4)) break;
      patience *= 2;
    }
    return { end, cost };
  }

  /**
   * Whether a flood of at most `most` cells shows that the search can come no nearer the goal than `distance`: each
   * cell that is nearer is closed, or in a pocket that the search is not in. It spares settling all the rest.
   */
  private isShutOff(goal: number, distance: number, most: number): boolean {
    if (distance * distance > most) return false;
    this.flooded ??= new Stamps(this.grid.blocked.length);
    const { grid, frontier, flooded } = this;
    const { width, blocked } = grid;
    flooded.clear();
    flooded.add(goal);
    const queue = [goal];
    for (const cell of queue) {
      if (frontier.hasReached(cell) || queue.length > most) return false;
      const y = (cell / width) | 0;
      for (let side = 0; side < 4; side++) {
        const next = uncheckedIndex(grid, cell - y * width + (STEP_X[side] as number), y + (STEP_Y[side] as number));
        if (next < 0 || flooded.has(next)) continue;
        const isJoined = !blocked[cell] && !blocked[next];
        if (!isJoined && frontier.distanceOf(next) >= distance) continue;
        flooded.add(next);
        queue.push(next);
      }
    }
    return true;
  }

  private pathTo(end: number, cost: number): Path {
    const { grid } = this;
    const { parents } = this.frontier;
    const cells = [cellAt(grid, end)];
    for (let cell = end; parents[cell] !== cell; cell = parents[cell] as number) {
      cells.push(cellAt(grid, parents[cell] as number));
    }
    return { cost, cells: cells.reverse() };
  }
}
