import type { Cell } from "../grid.js";

/** A walk over a grid, and the sum of what its steps cost. */
export interface Path {
  readonly cost: number;
  /** Every cell from the start to the end, both included. */
  readonly cells: Cell[];
}
