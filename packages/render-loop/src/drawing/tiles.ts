import type { Surface } from "./surface.js";

/** A grid of square cells, whose first has its top-left corner at the world's (0, 0). */
export interface TileGrid {
  /** Absent for a grid with no edge that way, such as one that wraps. */
  readonly columns?: number;
  readonly rows?: number;
  /** A cell's side in world units; 1 by default. */
  readonly size?: number;
  /** Cells to add on each side, for things that reach out of theirs. */
  readonly margin?: number;
}

/**
 * Visits the cells that the camera shows, row by row, so that a frame costs the same on a map of any size.
 *
 * @example forEachVisibleCell(surface, { columns, rows }, (x, y) => surface.tile(map[y][x], x, y));
 */
export function forEachVisibleCell(
  surface: Surface,
  grid: TileGrid,
  visit: (column: number, row: number) => void,
): void {
  const { size = 1, margin = 0 } = grid;
  const { left, top, right, bottom } = surface.visible;
  const span = (from: number, to: number, count: number | undefined): [number, number] => {
    const first = Math.floor(from / size) - margin;
    const end = Math.ceil(to / size) + margin;
    return count === undefined ? [first, end] : [Math.max(0, first), Math.min(count, end)];
  };
  const [firstColumn, endColumn] = span(left, right, grid.columns);
  const [firstRow, endRow] = span(top, bottom, grid.rows);
  for (let row = firstRow; row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) visit(column, row);
  }
}
