import { nextCell } from "./steps.js";
import type { Place } from "./world.js";

const MOST_STEPS = 2;
const BELOW_FIRST = [2, 1, 3, 0];

/** Where a passage that ends on a cell may put the player: there, or a short walk away. Nearest first. */
export function exitsAt(place: Pick<Place, "shape">, end: number, canStand: (cell: number) => boolean): number[] {
  const steps = new Map([[end, 0]]);
  for (const [cell, walked] of steps) {
    for (const direction of walked < MOST_STEPS ? BELOW_FIRST : []) {
      const next = nextCell(place, cell, direction);
      if (!steps.has(next) && canStand(next)) steps.set(next, walked + 1);
    }
  }
  return [...steps.keys()].filter(canStand);
}
