import { type BlockedGrid, type Cell, cellIndex, checkWeighted, indexOfCell } from "./grid.js";
import { Stamps } from "./stamps.js";

export interface FieldOfView {
  /** Visits each cell in sight once, the viewer's own and the walls that bound the view included. */
  compute(from: Cell, radius: number, visit?: (x: number, y: number) => void): void;
  /** Whether the last `compute` saw a cell. */
  sees(cell: Cell): boolean;
}

/**
 * Symmetric shadowcasting: of two open cells, each sees the other or neither does. Closed cells block sight. Slopes
 * are kept as whole fractions, so no rounding can break the symmetry.
 */
export function createFieldOfView(grid: BlockedGrid): FieldOfView {
  checkWeighted(grid);
  const { width, height, blocked } = grid;
  const seen = new Stamps(width * height);
  /** Rows still to scan, five numbers each: the depth, and the fractions of the first and last slope. */
  const rows: number[] = [];

  function reveal(cell: number, visit: ((x: number, y: number) => void) | undefined): void {
    if (seen.has(cell)) return;
    seen.add(cell);
    visit?.(cell % width, (cell / width) | 0);
  }

  function scanQuadrant(
    from: Cell,
    aheadX: number,
    aheadY: number,
    radius: number,
    visit?: (x: number, y: number) => void,
  ): void {
    rows.length = 0;
    rows.push(1, -1, 1, 1, 1);
    while (rows.length > 0) {
      const lastOver = rows.pop() as number;
      const last = rows.pop() as number;
      let firstOver = rows.pop() as number;
      let first = rows.pop() as number;
      const depth = rows.pop() as number;
      if (depth > radius) continue;

      const lastColumn = Math.ceil((2 * depth * last - lastOver) / (2 * lastOver));
      let previous: "none" | "wall" | "floor" = "none";
      for (let column = Math.floor((2 * depth * first + firstOver) / (2 * firstOver)); column <= lastColumn; column++) {
        const cell = cellIndex(
          grid,
          from.x + aheadX * depth + aheadY * column,
          from.y + aheadY * depth + aheadX * column,
        );
        const wall = cell < 0 || blocked[cell] !== 0;
        const centreInView = column * firstOver >= depth * first && column * lastOver <= depth * last;
        if (cell >= 0 && (wall || centreInView) && column * column + depth * depth <= radius * radius)
          reveal(cell, visit);
        if (previous === "wall" && !wall) {
          first = 2 * column - 1;
          firstOver = 2 * depth;
        } else if (previous === "floor" && wall) {
          rows.push(depth + 1, first, firstOver, 2 * column - 1, 2 * depth);
        }
        previous = wall ? "wall" : "floor";
      }
      if (previous === "floor") rows.push(depth + 1, first, firstOver, last, lastOver);
    }
  }

  return {
    compute(from, radius, visit) {
      seen.clear();
      const origin = indexOfCell(grid, from);
      if (origin < 0 || !(radius >= 0)) return;
      // On a grid that wraps, sight would otherwise go round for ever.
      const reach = Math.min(radius, width + height);
      reveal(origin, visit);
      scanQuadrant(from, 0, -1, reach, visit);
      scanQuadrant(from, 1, 0, reach, visit);
      scanQuadrant(from, 0, 1, reach, visit);
      scanQuadrant(from, -1, 0, reach, visit);
    },
    sees: (cell) => seen.has(indexOfCell(grid, cell)),
  };
}
