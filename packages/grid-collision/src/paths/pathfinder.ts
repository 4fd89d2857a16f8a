import { type Cell, cellAt, indexOfCell, type StepOptions, type WeightedGrid } from "../grid.js";
import { Ground } from "../ground.js";
import { JumpSearch } from "./jump-search.js";
import type { Path } from "./path.js";
import { StepSearch } from "./step-search.js";

/** Searches one grid, any number of times. */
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
  const ground = new Ground(grid);
  const diagonal = options.diagonal ?? false;
  // Most callers need only one of the two, so each takes its memory when it is first used.
  let jumping: JumpSearch | undefined;
  let stepping: StepSearch | undefined;
  return {
    find(from, to) {
      ground.refresh();
      const { wrap, blocked, costs } = ground;
      const start = indexOfCell(ground, from);
      const goal = indexOfCell(ground, to);
      if (start < 0 || goal < 0 || blocked[start] || blocked[goal]) return undefined;
      if (!wrap && !costs) {
        jumping ??= new JumpSearch(ground, diagonal);
        return jumping.find(cellAt(ground, start), cellAt(ground, goal), blocked);
      }
      stepping ??= new StepSearch(ground, diagonal);
      return stepping.run(start, goal, Number.POSITIVE_INFINITY) === goal ? stepping.pathTo(goal) : undefined;
    },
    approach(from, to, { limit = Number.POSITIVE_INFINITY } = {}) {
      if (!(limit >= 0)) throw new RangeError(`a limit is 0 or more; got ${limit}`);
      ground.refresh();
      const start = indexOfCell(ground, from);
      const goal = indexOfCell(ground, to);
      if (start < 0 || goal < 0) return undefined;
      stepping ??= new StepSearch(ground, diagonal);
      return stepping.pathTo(stepping.run(start, goal, limit));
    },
  };
}
