import { type Cell, cellAt, checkWeighted, indexOfCell, type StepOptions, stepTo, type WeightedGrid } from "../grid.js";
import { Stamps } from "../stamps.js";
import { CellHeap } from "./cell-heap.js";
import { EightWaySpread, FourWaySpread } from "./even-spread.js";

/** The way from every cell to the nearest of some goals. */
export interface DistanceField {
  /** For each cell, the cost of going from it to the nearest goal; `Infinity` where there is no way. */
  readonly distances: Float64Array;
  /** Fills the field afresh. Goals that are closed or off the grid are passed over. */
  compute(goals: readonly Cell[]): void;
  /** The next cell on a cheapest way from here; none on a goal, or where there is no way. */
  next(from: Cell): Cell | undefined;
}

/**
 * One search that any number of walkers share.
 *
 * @example
 * field.compute([player]);
 * for (const monster of monsters) monster.cell = field.next(monster.cell) ?? monster.cell;
 */
export function createDistanceField(grid: WeightedGrid, { diagonal = false }: StepOptions = {}): DistanceField {
  checkWeighted(grid);
  const { width, height, wrap = false, blocked, costs } = grid;
  const ground = { width, height, wrap, blocked };
  const directions = diagonal ? 8 : 4;
  const distances = new Float64Array(width * height).fill(Number.POSITIVE_INFINITY);
  const stepCost = (direction: number, into: number): number => (direction < 4 ? 1 : Math.SQRT2) * (costs?.[into] ?? 1);

  const even = costs ? undefined : diagonal ? new EightWaySpread(ground) : new FourWaySpread(ground);
  const heap = new CellHeap();
  const settled = new Stamps(even ? 0 : width * height);

  function spreadByCost(): void {
    settled.clear();
    while (heap.size > 0) {
      const cell = heap.pop();
      if (settled.has(cell)) continue;
      settled.add(cell);
      const y = (cell / width) | 0;
      for (let direction = 0; direction < directions; direction++) {
        const next = stepTo(ground, cell - y * width, y, direction);
        // A walker goes the other way, and so pays for this cell.
        const further = (distances[cell] as number) + stepCost(direction, cell);
        if (next < 0 || (distances[next] as number) <= further) continue;
        distances[next] = further;
        heap.push(next, further);
      }
    }
  }

  return {
    distances,
    compute(goals) {
      distances.fill(Number.POSITIVE_INFINITY);
      let seeds = 0;
      for (const goal of goals) {
        const cell = indexOfCell(grid, goal);
        if (cell < 0 || blocked[cell] || distances[cell] === 0) continue;
        distances[cell] = 0;
        if (even) even.queue[seeds++] = cell;
        else heap.push(cell, 0);
      }
      if (even) even.spread(distances, seeds);
      else spreadByCost();
    },
    next(from) {
      const cell = indexOfCell(grid, from);
      if (cell < 0 || distances[cell] === 0) return undefined;
      let best = -1;
      let least = Number.POSITIVE_INFINITY;
      for (let direction = 0; direction < directions; direction++) {
        const next = stepTo(ground, cell % width, (cell / width) | 0, direction);
        const total = next < 0 ? least : (distances[next] as number) + stepCost(direction, next);
        if (total < least) {
          best = next;
          least = total;
        }
      }
      return best < 0 ? undefined : cellAt(grid, best);
    },
  };
}
