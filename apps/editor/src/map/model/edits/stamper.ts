import type { Passage } from "@gridcade/eggmap";
import { type Cell, indexOf, modulo, onMap } from "../area.js";
import type { Draft } from "../draft.js";
import type { Stamp, Tile } from "../sheets/tile.js";

/** Prints one stamp for the length of a gesture. */
export class Stamper {
  private readonly elements: (number | undefined)[] = [];
  private readonly handle: Cell;

  constructor(
    private readonly draft: Draft,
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
  }

  /** As a pattern, with its handle on `start`. It runs unbroken from `corner`, over the map's edge if need be. */
  over(cells: Int32Array, start: Cell, corner: Cell = { x: 0, y: 0 }): void {
    const { grid } = this.draft;
    const { width, height } = this.stamp;
    const phases = (length: number, first: number, zero: number, period: number): number[] =>
      Array.from({ length }, (_, at) => modulo(first + modulo(at - first, length) - zero, period));
    const columns = phases(grid.width, corner.x, start.x - this.handle.x, width);
    const rows = phases(grid.height, corner.y, start.y - this.handle.y, height);
    for (const cell of cells)
      this.put((rows[(cell / grid.width) | 0] as number) * width + (columns[cell % grid.width] as number), cell);
  }

  private print(left: number, top: number): void {
    const { draft, stamp, wrap } = this;
    const { grid } = draft;
    for (let y = 0; y < stamp.height; y++) {
      for (let x = 0; x < stamp.width; x++) {
        const cell = indexOf(grid, left + x, top + y, wrap);
        if (cell >= 0) this.put(y * stamp.width + x, cell);
      }
    }
    if (!stamp.passages?.length) return;

    const landed = ({ x, y }: Cell): Cell | undefined => onMap(grid, left + x, top + y, wrap);
    const passages = new Map<string, Passage>(draft.facts.meta.passages?.map((one) => [`${one.x} ${one.y}`, one]));
    for (const { outside, ...passage } of stamp.passages) {
      const from = landed(passage);
      if (!from) continue;
      const fixed = passage.to.map !== undefined || (outside && stamp.origin === this.origin);
      const to = fixed ? passage.to : outside ? undefined : landed(passage.to);
      if (to) passages.set(`${from.x} ${from.y}`, { ...passage, ...from, to });
      else passages.delete(`${from.x} ${from.y}`);
    }
    draft.setPassages([...passages.values()]);
  }

  private put(from: number, cell: number): void {
    const { draft, stamp, elements } = this;
    for (const { z, cells } of stamp.planes) {
      const tile = cells[from] as number;
      if (tile < 0) continue;
      const element = elements[tile] ?? draft.adopt(stamp.tiles[tile] as Tile);
      elements[tile] = element;
      // A tile that lay on its own Z-index goes on the one that it has in this map.
      draft.put(z === undefined || z === stamp.tiles[tile]?.z ? draft.element(element).z : z, cell, element);
    }
  }
}
