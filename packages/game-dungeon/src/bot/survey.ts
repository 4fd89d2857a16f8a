import { type Cell, createDistanceField, type DistanceField } from "@gridcade/grid-collision";
import { indexOf, type SeatView } from "../rules/index.js";

/** Steps to a cell, over the floor that the view shows. */
export type Steps = (to: Cell) => number;

/** The last floor that was surveyed: most looks are at the same cells as the look before. */
let surveyed: { readonly cells: string; readonly width: number; blocked: Uint8Array; field: DistanceField } | undefined;

function fieldOver({ width, height, cells }: SeatView): DistanceField {
  if (surveyed?.cells === cells && surveyed.width === width) return surveyed.field;
  const kept = surveyed?.cells.length === cells.length && surveyed.width === width ? surveyed : undefined;
  const blocked = kept?.blocked ?? new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) blocked[cell] = cells[cell] === "." ? 0 : 1;
  surveyed = { cells, width, blocked, field: kept?.field ?? createDistanceField({ width, height, blocked }) };
  return surveyed.field;
}

/** The search waits for the first question, as many looks ask none. */
export function stepsFrom(view: SeatView, from: Cell): Steps {
  let distances: ArrayLike<number> | undefined;
  return (to) => {
    if (!distances) {
      const field = fieldOver(view);
      field.compute([from]);
      distances = field.distances.slice();
    }
    return distances[indexOf(view, to)] ?? Number.POSITIVE_INFINITY;
  };
}

/** Between walls, where nobody could pass a trap by. */
export function isPassage({ cells, width }: SeatView, cell: number): boolean {
  return [1, -1, width, -width].filter((side) => cells[cell + side] === "#").length >= 2;
}
