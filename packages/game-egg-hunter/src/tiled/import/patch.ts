import type { Traits } from "./traits.js";

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A whole layer, a chunk of one, or an object. */
export interface Patch extends Area {
  readonly cells: Uint32Array;
  /** An object's, which win over its tile's. */
  readonly traits?: Traits;
}
