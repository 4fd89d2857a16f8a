import type { Cell } from "@gridcade/grid-collision";
import type { DungeonStyle } from "./options.js";

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A room, a cave's chamber or a maze's hall. A chamber fills only part of its rectangle. */
export interface Room extends Rectangle {
  /** Always one of the room's own cells. */
  readonly centre: Cell;
  /** How many cells it has. */
  readonly area: number;
}

/** A straight run of cells outside any room, each with rock on both sides. */
export interface Corridor {
  /** Its left or top cell. */
  readonly from: Cell;
  readonly to: Cell;
  /** In cells, both ends counted; 2 or more. */
  readonly length: number;
}

/** What a style digs. Arrays go row by row: a cell's index is `y * width + x`. */
export interface Floor {
  readonly width: number;
  readonly height: number;
  /** 1 where a cell is solid, 0 where it can be walked. */
  readonly blocked: Uint8Array;
  readonly rooms: readonly Room[];
  /** For each cell, its index in `rooms`, or -1. */
  readonly roomOf: Int32Array;
}

/** It is also a grid for `@gridcade/grid-collision`. The four lists of features are worked out when first read. */
export interface Dungeon extends Floor {
  readonly seed: number | string;
  readonly style: DungeonStyle;
  readonly entrance: Cell;
  readonly exit: Cell;
  /** Cells just outside a room, with rock on both sides and a way on. No two are adjacent. */
  readonly doors: readonly Cell[];
  readonly corridors: readonly Corridor[];
  /** Cells with rock on three sides. */
  readonly deadEnds: readonly Cell[];
  /** Cells that would each cut the dungeon apart if blocked. */
  readonly chokepoints: readonly Cell[];
}
