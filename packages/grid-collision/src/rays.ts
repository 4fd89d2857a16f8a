import { checkMove } from "./boxes/sweep.js";
import { type CellSize, sidesOf } from "./cell-size.js";
import { type BlockedGrid, checkGrid, mostSteps, uncheckedIndex } from "./grid.js";

/** A place or a direction, not a cell: the centre of cell 2, 3 is the point 2.5, 3.5. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The units of a ray. */
export interface RayOptions {
  /** With it, points and distances are in its units, such as pixels. Without it they are in cells. */
  readonly cellSize?: CellSize;
}

/** The point at which a ray enters a closed cell. */
export interface RayHit extends Point {
  readonly column: number;
  readonly row: number;
  /** How far along the ray, from 0 to 1. */
  readonly fraction: number;
  readonly distance: number;
  /** Points out of the side that was hit. It is 0, 0 for a ray that starts inside the cell. */
  readonly normal: Point;
}

/**
 * The first closed cell on the way from a point, if any. A ray may graze a wall, but not pass between two that touch.
 *
 * @example const hit = castRay(level, muzzle, aimX * 400, aimY * 400, { cellSize: 16 });
 */
export function castRay(
  grid: BlockedGrid,
  from: Point,
  byX: number,
  byY: number,
  { cellSize }: RayOptions = {},
): RayHit | undefined {
  checkRay(grid, from);
  checkMove(byX, byY, "a ray");
  const [wide, high] = sidesOf(cellSize);
  const x = new Crossings(inCells(from.x, wide, grid.width, grid.wrap), byX, wide, grid.width, grid.wrap);
  const y = new Crossings(inCells(from.y, high, grid.height, grid.wrap), byY, high, grid.height, grid.wrap);
  const stop = trace(grid, x, y, -1, -1);
  if (!stop) return undefined;
  const { cell, fraction, side } = stop;
  const [alongX, alongY] = [byX * fraction, byY * fraction];
  // Scaled, since the square of a long ray would overflow.
  const longer = Math.max(Math.abs(alongX), Math.abs(alongY));
  const slope = longer && Math.min(Math.abs(alongX), Math.abs(alongY)) / longer;
  return {
    x: side === x ? x.lineFrom(from.x) : from.x + alongX,
    y: side === y ? y.lineFrom(from.y) : from.y + alongY,
    column: cell % grid.width,
    row: Math.floor(cell / grid.width),
    fraction,
    distance: longer * Math.sqrt(1 + slope * slope),
    normal: { x: side === x ? -x.step : 0, y: side === y ? -y.step : 0 },
  };
}

/**
 * Whether no closed cell lies between two points; the same from either end. A cell that an end is inside does not
 * count, so a wall can be seen. On a grid that wraps, the line goes the shortest way.
 */
export function hasLineOfSight(grid: BlockedGrid, from: Point, to: Point, { cellSize }: RayOptions = {}): boolean {
  checkRay(grid, from);
  checkRay(grid, to);
  const { width, height, wrap } = grid;
  const [wide, high] = sidesOf(cellSize);
  const place = ({ x, y }: Point): Point => ({ x: inCells(x, wide, width, wrap), y: inCells(y, high, height, wrap) });
  const [one, other] = [place(from), place(to)];
  // Always traced from the same end, so that rounding cannot make the two directions differ.
  const [a, b] = (one.x - other.x || one.y - other.y) < 0 ? [one, other] : [other, one];
  const around = ({ x, y }: Point): number =>
    Number.isInteger(x) || Number.isInteger(y) ? -1 : uncheckedIndex(grid, Math.floor(x), Math.floor(y));
  for (const byX of shortestWays(b.x - a.x, width, wrap)) {
    for (const byY of shortestWays(b.y - a.y, height, wrap)) {
      const [x, y] = [new Crossings(a.x, byX, 1, width, wrap), new Crossings(a.y, byY, 1, height, wrap)];
      if (!trace(grid, x, y, around(a), around(b))) return true;
    }
  }
  return false;
}

function checkRay(grid: BlockedGrid, { x, y }: Point): void {
  checkGrid(grid, { blocked: grid.blocked ?? [] });
  checkMove(x, y, "a point");
}

/** Half way round there are two. */
function shortestWays(offset: number, size: number, wrap: boolean | undefined): number[] {
  if (!wrap || 2 * Math.abs(offset) < size) return [offset];
  const round = offset - Math.sign(offset) * size;
  return 2 * Math.abs(offset) === size ? [offset, round] : [round];
}

/** A place on a cell's side stays on it, though dividing by a size such as 0.3 may miss. */
function inCells(place: number, side: number, count: number, wrap: boolean | undefined): number {
  const line = Math.round(place / side);
  const cells = place === line * side || place === (line - 1) * side + side ? line : place / side;
  if (!wrap) return cells;
  const rest = cells % count;
  return rest < 0 ? (rest + count) % count : rest;
}

/** The lines of one axis, in the order in which a ray crosses them. */
class Crossings {
  readonly step: number;
  readonly startsOnLine: boolean;
  /** The column or row that the ray is in. All that is off the grid counts as one, on either side. */
  index: number;

  constructor(
    private readonly start: number,
    private readonly by: number,
    private readonly side: number,
    private readonly count: number,
    private readonly wrap: boolean | undefined,
  ) {
    this.step = Math.sign(by);
    this.startsOnLine = Number.isInteger(start) && start >= 0 && start <= count;
    // From a line, the ray begins by crossing it.
    this.index = Math.min(Math.max(by > 0 ? Math.ceil(start) - 1 : Math.floor(start), -1), count);
  }

  /** How far along the ray the next line is. */
  next(): number {
    const line = this.line();
    if (this.step === 0 || (!this.wrap && (line < 0 || line > this.count))) return Number.POSITIVE_INFINITY;
    return Math.abs(((line - this.start) * this.side) / this.by);
  }

  /** Where the next line is, in the units and on the lap of the caller's own start. */
  lineFrom(place: number): number {
    const laps = this.wrap ? Math.round((place / this.side - this.start) / this.count) : 0;
    const cell = this.index + this.step + laps * this.count;
    return cell * this.side + (this.step > 0 ? 0 : this.side);
  }

  private line(): number {
    return this.step > 0 ? this.index + 1 : this.index;
  }
}

interface Stop {
  readonly cell: number;
  readonly fraction: number;
  /** The axis whose line the ray was about to cross. */
  readonly side?: Crossings;
}

/** Walks the cells of a ray, to the first that is closed and is neither `spared` nor `alsoSpared`. */
function trace(grid: BlockedGrid, x: Crossings, y: Crossings, spared: number, alsoSpared: number): Stop | undefined {
  /** The cell at an offset from the ray's own if it is closed, or else -1. */
  const wall = (byX: number, byY: number): number => {
    const cell = uncheckedIndex(grid, x.index + byX, y.index + byY);
    return cell >= 0 && grid.blocked[cell] && cell !== spared && cell !== alsoSpared ? cell : -1;
  };
  // A ray that runs along a line has a cell on either hand. This is the offset to the second.
  const besideX = x.step === 0 && x.startsOnLine ? -1 : 0;
  const besideY = y.step === 0 && y.startsOnLine ? -1 : 0;
  const startsInside = x.next() > 0 && y.next() > 0 && wall(0, 0) >= 0 && wall(besideX, besideY) >= 0;
  if (startsInside && wall(besideX, 0) >= 0 && wall(0, besideY) >= 0) return { cell: wall(0, 0), fraction: 0 };

  for (let left = mostSteps(grid); left > 0; left--) {
    const [toX, toY] = [x.next(), y.next()];
    const fraction = Math.min(toX, toY);
    if (fraction >= 1) break;
    const stepX = toX === fraction ? x.step : 0;
    const stepY = toY === fraction ? y.step : 0;
    const ahead = wall(stepX, stepY);
    let side = stepY === 0 ? x : y;
    let cell = ahead;
    if (stepX !== 0 && stepY !== 0) {
      const [inRow, inColumn] = [wall(stepX, 0), wall(0, stepY)];
      if (fraction > 0 && inRow >= 0 && inColumn >= 0) cell = inColumn;
      else if (inRow >= 0 && inColumn < 0) side = x;
    } else if (besideX + besideY !== 0) {
      const beside = wall(stepX + besideX, stepY + besideY);
      const shutHere = ahead >= 0 || (fraction > 0 && wall(0, 0) >= 0);
      const shutBeside = beside >= 0 || (fraction > 0 && wall(besideX, besideY) >= 0);
      cell = shutHere && shutBeside ? Math.max(ahead, beside) : -1;
    }
    if (cell >= 0) return { cell, fraction, side };
    x.index += stepX;
    y.index += stepY;
  }
  return undefined;
}
