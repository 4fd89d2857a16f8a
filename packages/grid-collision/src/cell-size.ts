/** A cell's size in your own units, such as pixels: one number for square cells. */
export type CellSize = number | { readonly width: number; readonly height: number };

/** A cell's width and height, checked. */
export function sidesOf(cellSize: CellSize = 1): [number, number] {
  const { width, height } = typeof cellSize === "number" ? { width: cellSize, height: cellSize } : cellSize;
  if (!(width > 0 && height > 0 && Number.isFinite(width) && Number.isFinite(height)))
    throw new RangeError(`a cellSize is a finite number over 0, or { width, height }; got ${width} x ${height}`);
  return [width, height];
}
