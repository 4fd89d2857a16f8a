import type { Passage } from "@gridcade/eggmap";
import { cellAt } from "@gridcade/grid-collision";
import { type Cell, indexOf, modulo, onMap } from "../area.js";
import type { Stamp, Tile } from "../sheets/tile.js";
import type { WorkingMap } from "../working-map.js";

/** Prints one stamp for the length of a gesture. */
export class Stamper {
  private readonly elements: (number | undefined)[] = [];
  private readonly handle: Cell;
  /** The passages laid since `link`: for each cell of the map, the cell of the stamp that it took. */
  private readonly laid = new Map<number, number>();

  constructor(
    private readonly working: WorkingMap,
    private readonly stamp: Stamp,
    private readonly wrap: boolean,
    /** The document's, to tell its own clips from another's. */
    private readonly origin?: string,
  ) {
    this.handle = stamp.handle ?? { x: 0, y: 0 };
  }

  /** Whole, wherever the path crosses the lattice that has its handle on `start`. */
  along(path: readonly Cell[], start: Cell): void {
    const { width, height } = this.stamp;
    const printed = new Set<string>();
    for (const { x, y } of path) {
      const left = x - modulo(x - start.x + this.handle.x, width);
      const top = y - modulo(y - start.y + this.handle.y, height);
      if (!printed.has(`${left} ${top}`)) this.print(left, top);
      printed.add(`${left} ${top}`);
    }
    this.link();
  }

  /** As a pattern, with its handle on `start`. It runs unbroken from `corner`, over the map's edge if need be. */
  over(cells: Int32Array, start: Cell, corner: Cell = { x: 0, y: 0 }): void {
    const { grid } = this.working;
    const { width, height } = this.stamp;
    const phases = (length: number, first: number, zero: number, period: number): number[] =>
      Array.from({ length }, (_, at) => modulo(first + modulo(at - first, length) - zero, period));
    const columns = phases(grid.width, corner.x, start.x - this.handle.x, width);
    const rows = phases(grid.height, corner.y, start.y - this.handle.y, height);
    for (const cell of cells)
      this.put((rows[(cell / grid.width) | 0] as number) * width + (columns[cell % grid.width] as number), cell);
    this.link();
  }

  private print(left: number, top: number): void {
    const { working, stamp, wrap } = this;
    const { grid } = working;
    for (let y = 0; y < stamp.height; y++) {
      for (let x = 0; x < stamp.width; x++) {
        const cell = indexOf(grid, left + x, top + y, wrap);
        if (cell >= 0) this.put(y * stamp.width + x, cell);
      }
    }
  }

  /** Each passage that was laid leads where the stamp says, or nowhere: never where the one that it covered did. */
  private link(): void {
    const { working, stamp, laid } = this;
    if (laid.size === 0) return;
    const { grid } = working;
    const own = new Map(stamp.passages?.map((passage) => [passage.y * stamp.width + passage.x, passage]));
    const passages: Passage[] = [];
    for (const [cell, from] of laid) {
      const source = own.get(from);
      if (!source) continue;
      const { outside, ...passage } = source;
      const here = cellAt(grid, cell);
      const fixed = passage.to.map !== undefined || (outside && stamp.origin === this.origin);
      const carried = onMap(grid, passage.to.x + here.x - passage.x, passage.to.y + here.y - passage.y, this.wrap);
      const to = fixed ? passage.to : outside ? undefined : carried;
      if (to) passages.push({ ...passage, ...here, to });
    }
    const others = working.header.meta.passages?.filter(({ x, y }) => !laid.has(indexOf(grid, x, y))) ?? [];
    laid.clear();
    working.setPassages([...others, ...passages]);
  }

  private put(from: number, cell: number): void {
    const { working, stamp, elements } = this;
    for (const { z, cells } of stamp.planes) {
      const tile = cells[from] as number;
      if (tile < 0) continue;
      const element = elements[tile] ?? working.adopt(stamp.tiles[tile] as Tile);
      elements[tile] = element;
      if (working.element(element).type === "passage") this.laid.set(cell, from);
      // A tile that lay on its own Z-index goes on the one that it has in this map.
      working.put(z === undefined || z === stamp.tiles[tile]?.z ? working.element(element).z : z, cell, element);
    }
  }
}
