import {
  type Cell,
  cellAt,
  checkCosts,
  costOf,
  indexOfCell,
  type StepOptions,
  stepTo,
  type WeightedGrid,
} from "../grid.js";
import { Ground } from "../ground.js";
import { Stamps } from "../stamps.js";
import { CellHeap } from "./cell-heap.js";
import { EightWaySpread, type EvenSpread, FourWaySpread } from "./even-spread.js";

/** The way from every cell to the nearest of some goals. */
export interface DistanceField {
  /** For each cell, the cost of going from it to the nearest goal; `Infinity` where there is no way. */
  readonly distances: Float64Array;
  /** Fills the field afresh. Goals that are closed or off the grid are passed over. */
  compute(goals: readonly Cell[]): void;
  /** The next cell on a cheapest way from here; none on a goal, or where no open step leads nearer one. */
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
  const ground = new Ground(grid);
  const { width, height } = ground;
  const directions = diagonal ? 8 : 4;
  const distances = new Float64Array(width * height).fill(Number.POSITIVE_INFINITY);
  const stepCost = (direction: number, into: number): number => (direction < 4 ? 1 : Math.SQRT2) * costOf(ground, into);

  // Each takes its memory when it is first used.
  let even: EvenSpread | undefined;
  let settled: Stamps | undefined;
  const heap = new CellHeap();

  function spreadEvenly(goals: readonly number[]): void {
    even ??= diagonal ? new EightWaySpread(ground) : new FourWaySpread(ground);
    even.queue.set(goals);
    even.spread(distances, goals.length);
  }

  function spreadByCost(goals: readonly number[]): void {
    settled ??= new Stamps(width * height);
    settled.clear();
    for (const goal of goals) heap.push(goal, 0);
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
      // All is checked first, so that a refusal leaves the field as it was.
      ground.refresh();
      checkCosts(ground);
      const cells = Array.from(goals, (goal) => indexOfCell(ground, goal));
      distances.fill(Number.POSITIVE_INFINITY);
      const seeds: number[] = [];
      for (const cell of cells) {
        if (cell < 0 || ground.blocked[cell] || distances[cell] === 0) continue;
        distances[cell] = 0;
        seeds.push(cell);
      }
      if (ground.costs) spreadByCost(seeds);
      else spreadEvenly(seeds);
    },
    next(from) {
      ground.refresh();
      const cell = indexOfCell(ground, from);
      if (cell < 0 || distances[cell] === 0) return undefined;
      let best = -1;
      let least = Number.POSITIVE_INFINITY;
      for (let direction = 0; direction < directions; direction++) {
        const next = stepTo(ground, cell % width, (cell / width) | 0, direction);
        const total = next < 0 ? least : (distances[next] as number) + stepCost(direction, next);
        // Only ever nearer, so that no change to the grid can send a walker round in a loop.
        if (total < least && (distances[next] as number) < (distances[cell] as number)) {
          best = next;
          least = total;
        }
      }
      return best < 0 ? undefined : cellAt(ground, best);
    },
  };
}
