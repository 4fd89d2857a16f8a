import type { SeatView } from "../rules/index.js";

/** What is drawn of a floor. Cells are `#`, `.`, or a space for what is unknown, off the map or deep in the rock. */
export interface Chart {
  /** The `cells` that it was made from. */
  readonly source: string;
  at(x: number, y: number): string;
  /** Whether any cell of a block is drawn, from one corner to the other inclusive. */
  anyIn(left: number, top: number, right: number, bottom: number): boolean;
  /** An unknown cell beside known floor passes for floor, so that a passage fades out and does not seem to end. */
  looksOpen(x: number, y: number): boolean;
}

export function chartOf({ cells, width, height }: SeatView): Chart {
  const reader =
    (from: ArrayLike<string>) =>
    (x: number, y: number): string =>
      x < 0 || y < 0 || x >= width || y >= height ? " " : (from[y * width + x] ?? " ");
  const told = reader(cells);
  const besideFloor = (x: number, y: number): boolean =>
    [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => told(x + dx, y + dy) === "."));
  // The trapper is told of every wall, and those that nobody can face would only be more to draw.
  const at = reader(
    [...cells].map((cell, i) => (cell === "#" && !besideFloor(i % width, Math.floor(i / width)) ? " " : cell)),
  );

  return {
    source: cells,
    at,
    anyIn(left, top, right, bottom) {
      for (let y = top; y <= bottom; y++) {
        for (let x = left; x <= right; x++) if (at(x, y) !== " ") return true;
      }
      return false;
    },
    looksOpen(x, y) {
      if (at(x, y) !== " ") return at(x, y) === ".";
      return at(x - 1, y) === "." || at(x + 1, y) === "." || at(x, y - 1) === "." || at(x, y + 1) === ".";
    },
  };
}
