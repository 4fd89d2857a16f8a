import { type Cell, createDistanceField } from "@gridcade/grid-collision";
import { distance, indexOf, least, type SeatView, type SeenCreature } from "../rules/index.js";

/** Steps to a cell, over the floor that the view shows. */
export type Steps = (to: Cell) => number;

export function stepsFrom(view: SeatView, from: readonly Cell[]): Steps {
  const { width, height, cells } = view;
  const blocked = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) blocked[cell] = cells[cell] === "." ? 0 : 1;
  const field = createDistanceField({ width, height, blocked });
  field.compute(from);
  return (to) => field.distances[indexOf(view, to)] ?? Number.POSITIVE_INFINITY;
}

/** The creature in the thick of the flock. */
export function heartOf(flock: readonly SeenCreature[]): SeenCreature | undefined {
  return least(flock, (creature) => flock.reduce((sum, other) => sum + distance(creature, other), 0));
}
