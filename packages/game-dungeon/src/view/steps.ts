import { type Cell, createDistanceField, type DistanceField } from "@gridcade/grid-collision";
import type { SeatView } from "../rules/index.js";

/** The steps to a cell from every other, over the floor that this seat knows. */
export function fieldTo(goal: Cell, { width, height, cells }: SeatView): DistanceField {
  const blocked = Uint8Array.from(cells, (cell) => (cell === "." ? 0 : 1));
  const field = createDistanceField({ width, height, blocked });
  field.compute([goal]);
  return field;
}
