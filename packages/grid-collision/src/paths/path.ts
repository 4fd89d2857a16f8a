import type { Cell } from "../grid.js";

export interface Path {
  readonly cost: number;
  /** Every cell from the start to the end, both included. */
  readonly cells: Cell[];
}
