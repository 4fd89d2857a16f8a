/** x grows right and y down. Arrays hold a grid row by row: a cell's index is `y * width + x`. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** A grid's size, in cells. */
export interface GridShape {
  readonly width: number;
  readonly height: number;
  /** Each edge joins the opposite one. */
  readonly wrap?: boolean;
}

/** A grid of open and closed cells. */
export interface BlockedGrid extends GridShape {
  /** Non-zero where a cell is closed. It is read on each call, so it may change between calls. */
  readonly blocked: ArrayLike<number>;
}

/** A grid whose open cells may differ in cost. */
export interface WeightedGrid extends BlockedGrid {
  /** What a step into each cell costs, 1 or more. */
  readonly costs?: ArrayLike<number>;
}

/** How a walker may step: by default up, right, down and left. */
export interface StepOptions {
  /** Allows diagonal steps, which cost √2 times as much and cut no corner. */
  readonly diagonal?: boolean;
}

/** The four straight steps, then the four diagonal ones. Ties between equal paths follow this order. */
export const STEP_X: readonly number[] = [0, 1, 0, -1, 1, 1, -1, -1];
export const STEP_Y: readonly number[] = [-1, 0, 1, 0, -1, 1, 1, -1];

/** 8192 x 8192. Buffers take up to 32 bytes a cell, and their indices must stay within 32 bits. */
const MOST_CELLS = 67_108_864;

/** How many cell sides a ray or a box may cross. On a grid that wraps, it could otherwise go round for ever. */
export function mostSteps({ width, height, wrap }: GridShape): number {
  return wrap ? 16_384 + 4 * (width + height) : Number.POSITIVE_INFINITY;
}

export function checkGrid(
  { width, height }: GridShape,
  arrays: Record<string, ArrayLike<number> | undefined> = {},
): void {
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    throw new RangeError(`a grid's width and height are whole numbers from 1; got ${width} and ${height}`);
  }
  if (width * height > MOST_CELLS) {
    throw new RangeError(`a grid has at most ${MOST_CELLS} cells (8192 x 8192); got ${width} x ${height}`);
  }
  for (const [name, array] of Object.entries(arrays)) {
    if (typeof array === "string") throw new TypeError(`${name} holds a number for each cell, and is not a text`);
    if (array && array.length !== width * height) {
      throw new RangeError(`${name} has ${array.length} cells, and a ${width} x ${height} grid has ${width * height}`);
    }
  }
}

/** What a step into an open cell costs. It is checked here, since a cell may open, or its cost change, at any time. */
export function costOf({ costs }: WeightedGrid, cell: number): number {
  if (!costs) return 1;
  const cost = costs[cell] as number;
  if (!(cost >= 1)) throw new RangeError(`costs[${cell}] is ${cost}; a cost is 1 or more`);
  return cost;
}

export function checkCosts(grid: WeightedGrid): void {
  const { blocked, costs } = grid;
  for (let cell = 0; costs && cell < costs.length; cell++) if (!blocked[cell]) costOf(grid, cell);
}

export function checkWhole(x: number, y: number): void {
  if (!Number.isInteger(x) || !Number.isInteger(y))
    throw new RangeError(`a cell has whole coordinates; got ${x}, ${y}`);
}

export function checkIndex({ width, height }: GridShape, index: number): void {
  if (!Number.isInteger(index) || index < 0 || index >= width * height)
    throw new RangeError(`an index is a whole number from 0 to ${width * height - 1}; got ${index}`);
}

/** A cell's index, wrapped if the grid wraps; -1 off the edge of one that does not. */
export function cellIndex(grid: GridShape, x: number, y: number): number {
  checkWhole(x, y);
  return uncheckedIndex(grid, x, y);
}

/** As `cellIndex`, for coordinates that are known to be whole. */
export function uncheckedIndex({ width, height, wrap }: GridShape, x: number, y: number): number {
  if (x >= 0 && y >= 0 && x < width && y < height) return y * width + x;
  return wrap ? (((y % height) + height) % height) * width + (((x % width) + width) % width) : -1;
}

export function indexOfCell(grid: GridShape, { x, y }: Cell): number {
  return cellIndex(grid, x, y);
}

/** The cell that has an index. */
export function cellAt(grid: GridShape, index: number): Cell {
  checkIndex(grid, index);
  return { x: index % grid.width, y: Math.floor(index / grid.width) };
}

/** The shortest way from `from` to `to` along an axis of this size, which is negative backward. */
export function shortestOffset(from: number, to: number, size: number, wrap: boolean | undefined): number {
  const offset = to - from;
  if (!Number.isFinite(offset) || (wrap && !(size > 0 && Number.isFinite(size))))
    throw new RangeError(`an offset needs finite places, and a size over 0; got ${from}, ${to} and ${size}`);
  if (!wrap) return offset;
  const ahead = ((offset % size) + size) % size;
  return ahead * 2 > size ? ahead - size : ahead;
}

/** The open cell that a step leads to, or -1. */
export function stepTo(grid: BlockedGrid, x: number, y: number, direction: number): number {
  const { blocked } = grid;
  const toX = x + (STEP_X[direction] as number);
  const toY = y + (STEP_Y[direction] as number);
  const next = uncheckedIndex(grid, toX, toY);
  if (next < 0 || blocked[next]) return -1;
  return direction >= 4 && (blocked[uncheckedIndex(grid, toX, y)] || blocked[uncheckedIndex(grid, x, toY)]) ? -1 : next;
}
