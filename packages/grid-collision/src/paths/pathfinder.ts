import { type Cell, cellAt, indexOfCell, type StepOptions, type WeightedGrid } from "../grid.js";
import { Ground } from "../ground.js";
import { JumpSearch } from "./jump-search.js";
import type { Path } from "./path.js";
import { StepSearch } from "./step-search.js";

/** Ends a path short of its target, which may then be closed: a chest to open, or a foe to shoot at. */
export interface RangeOptions {
  /** The straight distance between centres, in cells: 1 is beside the target, and 1.5 takes in its corners. */
  readonly within?: number;
  /** The end also has a line of sight to the target, from centre to centre. Without `within`, at any distance. */
  readonly inSight?: boolean;
}

/** Searches one grid, any number of times. */
export interface Pathfinder {
  /**
   * The cheapest path; none if there is no way, or if either end is closed or off the grid. With a range, it is the
   * cheapest to any open cell in that range of `to`.
   */
  find(from: Cell, to: Cell, range?: RangeOptions): Path | undefined;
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
    find(from, to, range) {
      const inSight = range?.inSight ?? false;
      const within = range?.within ?? (inSight ? Number.POSITIVE_INFINITY : 0);
      if (!(within >= 0)) throw new RangeError(`within is a distance of 0 or more; got ${within}`);
      ground.refresh();
      const { wrap, blocked, costs } = ground;
      const start = indexOfCell(ground, from);
      const goal = indexOfCell(ground, to);
      if (start < 0 || goal < 0 || blocked[start]) return undefined;
      if (within >= 1) {
        stepping ??= new StepSearch(ground, diagonal);
        return stepping.findInRange(start, goal, within, inSight);
      }
      if (blocked[goal]) return undefined;
      if (!wrap && !costs) {
        jumping ??= new JumpSearch(ground, diagonal);
        return jumping.find(cellAt(ground, start), cellAt(ground, goal), blocked);
      }
      stepping ??= new StepSearch(ground, diagonal);
      return stepping.find(start, goal);
    },
    approach(from, to, { limit = Number.POSITIVE_INFINITY } = {}) {
      if (!(limit >= 0)) throw new RangeError(`a limit is 0 or more; got ${limit}`);
      ground.refresh();
      const start = indexOfCell(ground, from);
      const goal = indexOfCell(ground, to);
      if (start < 0 || goal < 0) return undefined;
      stepping ??= new StepSearch(ground, diagonal);
      return stepping.approach(start, goal, limit);
    },
  };
}
