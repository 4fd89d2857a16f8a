import { type Cone, Wedge } from "./cone.js";
import { type BlockedGrid, type Cell, indexOfCell, uncheckedIndex } from "./grid.js";
import { Ground } from "./ground.js";
import { Stamps } from "./stamps.js";

/** What one viewer sees. A radius is in cells, and makes a disc; with none, only walls bound the view. */
export interface FieldOfView {
  /** Visits each cell in sight once, the viewer's own and the walls that bound the view included. */
  compute(from: Cell, radius?: number, visit?: (x: number, y: number) => void): void;
  /** As `compute`, for the viewer's own cell and those whose centres lie in a cone. */
  computeCone(from: Cell, cone: Cone, visit?: (x: number, y: number) => void): void;
  /** Whether the last `compute` or `computeCone` saw a cell. */
  sees(cell: Cell): boolean;
}

/**
 * Symmetric shadowcasting: of two open cells, each sees the other or neither does. Closed cells block sight.
 */
export function createFieldOfView(grid: BlockedGrid): FieldOfView {
  const ground = new Ground(grid);
  const caster = new Shadowcaster(ground);
  return {
    compute: (from, radius = Number.POSITIVE_INFINITY, visit) => caster.compute(from, radius, visit ?? undefined),
    computeCone: (from, cone, visit) =>
      caster.compute(from, cone.radius ?? Number.POSITIVE_INFINITY, visit ?? undefined, new Wedge(cone)),
    sees: (cell) => caster.seen.has(indexOfCell(ground, cell)),
  };
}

/**
 * A shadow's edge meets a row exactly on a cell's side or centre, or at least 1 / (2 x depth) from it. This is less
 * than that on the largest grid, and more than any rounding, so no rounding can break the symmetry.
 */
const SLACK = 1e-9;

type Visit = ((x: number, y: number) => void) | undefined;

class Shadowcaster {
  readonly seen: Stamps;
  private readonly grid: Ground;
  /** Rows still to scan, three numbers each: the depth, and the first and last slope. */
  private rows = new Float64Array(48);
  /** For each depth up to `measured`, the furthest column within the radius. */
  private readonly halfWidths: Int32Array;
  private measured = 0;
  private radius = 0;
  private wedge: Wedge | undefined = undefined;

  constructor(grid: Ground) {
    const { width, height } = grid;
    this.grid = grid;
    this.seen = new Stamps(width * height);
    this.halfWidths = new Int32Array(width + height + 1);
  }

  compute(from: Cell, radius: number, visit: Visit, wedge?: Wedge): void {
    this.wedge = wedge;
    this.grid.refresh();
    const { width, height, wrap } = this.grid;
    const origin = indexOfCell(this.grid, from);
    if (Number.isNaN(Number(radius))) throw new RangeError(`a radius is a number; got ${radius}`);
    this.seen.clear();
    if (origin < 0 || radius < 0) return;
    // On a grid that wraps, sight would otherwise go round for ever.
    const reach = Math.min(radius, width + height);
    if (reach !== this.radius) this.measured = 0;
    this.radius = reach;
    const x = (wrap ? origin % width : from.x) | 0;
    const y = (wrap ? origin / width : from.y) | 0;
    this.seen.add(origin);
    visit?.(x, y);

    // What is off the grid or past the radius shades nothing within them, so rows are cut to both.
    const most = reach | 0;
    const north = wrap ? most : Math.min(most, y);
    const east = wrap ? most : Math.min(most, width - 1 - x);
    const south = wrap ? most : Math.min(most, height - 1 - y);
    const west = wrap ? most : Math.min(most, x);
    if (north > 0) this.scanQuadrant(x, y, 0, -1, north, east, west, visit);
    if (east > 0) this.scanQuadrant(x, y, 1, 0, east, north, south, visit);
    if (south > 0) this.scanQuadrant(x, y, 0, 1, south, west, east, visit);
    if (west > 0) this.scanQuadrant(x, y, -1, 0, west, south, north, visit);
  }

  /**
   * Rows go ahead as far as `deepest`; their columns run along (aheadY, aheadX), from `-before` to `after` at most.
   * Each `| 0` spares the engine a check for overflow.
   */
  private scanQuadrant(
    fromX: number,
    fromY: number,
    aheadX: number,
    aheadY: number,
    deepest: number,
    before: number,
    after: number,
    visit: Visit,
  ): void {
    const { grid, halfWidths, wedge } = this;
    if (wedge?.meetsQuadrant(aheadX, aheadY) === false) return;
    const { width, wrap, blocked } = grid;
    const { marks, current } = this.seen;
    const stride = (Math.imul(aheadX, width) + aheadY) | 0;
    let waiting = 0;
    let depth = 1;
    let first = -1;
    let last = 1;
    for (;;) {
      if (depth > this.measured) this.measure(depth);
      const half = halfWidths[depth] as number;
      const start = depth * first;
      const end = depth * last;
      const firstColumn = Math.max(Math.floor(start + (0.5 + SLACK)) | 0, -Math.min(half, before) | 0);
      const lastColumn = Math.min(Math.floor(end + (0.5 - SLACK)) | 0, half, after);
      let x = (fromX + Math.imul(aheadX, depth) + Math.imul(aheadY, firstColumn)) | 0;
      let y = (fromY + Math.imul(aheadY, depth) + Math.imul(aheadX, firstColumn)) | 0;
      let cell = (Math.imul(y, width) + x) | 0;
      let onFloor = false;
      for (let column = firstColumn; column <= lastColumn; column = (column + 1) | 0) {
        if (wrap === true) {
          cell = uncheckedIndex(grid, x, y) | 0;
          x = (cell % width) | 0;
          y = (cell / width) | 0;
        }
        let shaded = false;
        if (blocked[cell]) {
          if (onFloor && depth < deepest) waiting = this.putOff(waiting, depth + 1, first, (column - 0.5) / depth);
          onFloor = false;
        } else {
          // A floor is seen only if its centre is in view, which is in doubt only at the ends of a row.
          if (!onFloor) {
            if (column > firstColumn) first = (column - 0.5) / depth;
            else shaded = column < start - SLACK;
            onFloor = true;
          }
          if (column === lastColumn && column > end + SLACK) break;
        }
        if (wedge !== undefined)
          shaded ||= !wedge.has(aheadX * depth + aheadY * column, aheadY * depth + aheadX * column);
        if (!shaded && marks[cell] !== current) {
          marks[cell] = current;
          if (visit !== undefined) visit(x, y);
        }
        cell = (cell + stride) | 0;
        x = (x + aheadY) | 0;
        y = (y + aheadX) | 0;
      }

      if (onFloor && depth < deepest) {
        depth = (depth + 1) | 0;
        continue;
      }
      if (waiting === 0) return;
      const { rows } = this;
      waiting = (waiting - 3) | 0;
      depth = (rows[waiting] as number) | 0;
      first = rows[waiting + 1] as number;
      last = rows[waiting + 2] as number;
    }
  }

  private putOff(at: number, depth: number, first: number, last: number): number {
    if (at === this.rows.length) {
      const more = new Float64Array(2 * at);
      more.set(this.rows);
      this.rows = more;
    }
    const { rows } = this;
    rows[at] = depth;
    rows[at + 1] = first;
    rows[at + 2] = last;
    return (at + 3) | 0;
  }

  /** A depth at a time, so that a huge radius costs nothing in a small room. */
  private measure(depth: number): void {
    const square = this.radius * this.radius;
    const half = Math.floor(Math.sqrt(square - depth * depth));
    // A root just short of a whole number may be rounded up to it.
    this.halfWidths[depth] = half * half + depth * depth <= square ? half : half - 1;
    this.measured = depth;
  }
}
