export const NORTH = 1;
export const EAST = 2;
export const SOUTH = 4;
export const WEST = 8;

/** A corner of a tile: its bit, the bits of the two sides that meet there, and which way it lies from the centre. */
export interface Corner {
  readonly bit: number;
  readonly cap: number;
  readonly flank: number;
  readonly dx: 1 | -1;
  readonly dy: 1 | -1;
}

/** Clockwise. */
export const corners: readonly Corner[] = [
  { bit: 16, cap: NORTH, flank: EAST, dx: 1, dy: -1 },
  { bit: 32, cap: SOUTH, flank: EAST, dx: 1, dy: 1 },
  { bit: 64, cap: SOUTH, flank: WEST, dx: -1, dy: 1 },
  { bit: 128, cap: NORTH, flank: WEST, dx: -1, dy: -1 },
];

export const sideMasks: readonly number[] = [...Array(16).keys()];

/** The 47 masks in which a corner is set only between two set sides. */
export const blobMasks: readonly number[] = [...Array(256).keys()].filter((mask) =>
  corners.every(({ bit, cap, flank }) => !(mask & bit) || (mask & cap && mask & flank)),
);
