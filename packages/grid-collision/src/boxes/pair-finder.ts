export interface PairFinder {
  /** Forgets the boxes, and keeps the buffers. */
  clear(): void;
  /** Adds a box by its top-left corner, and gives its index, counted from 0. */
  add(x: number, y: number, width: number, height: number): number;
  /** Visits each pair of overlapping boxes once, the lower index first, and gives their number. */
  forEachPair(visit: (a: number, b: number) => void): number;
}

/** Cells are this many times the mean box: few boxes then span several, and few share one. */
const CELL_IN_BOXES = 2.5;
const CELLS_PER_BOX = 2;

/**
 * Finds overlapping boxes on a uniform grid, rebuilt on each call. Once its buffers have grown to fit, it allocates
 * nothing. The grid wraps round, so the world needs no bounds and empty space costs nothing.
 *
 * @example
 * finder.clear();
 * for (const thing of things) finder.add(thing.x, thing.y, thing.width, thing.height);
 * finder.forEachPair((a, b) => collide(things[a], things[b]));
 */
export function createPairFinder(): PairFinder {
  return new GridPairFinder();
}

class GridPairFinder implements PairFinder {
  private count = 0;
  /** Four numbers a box: left, top, right, bottom. */
  private edges = new Float64Array(256);
  /** Four a box: its first column and row, and how many of each it spans. */
  private spans = new Int32Array(256);
  /** Where each cell's entries end. */
  private ends = new Int32Array(0);
  /** A box's index, times four, plus 1 in its first column and 2 in its first row. */
  private entries = new Int32Array(0);
  /** The grid is 2^bits cells a side. */
  private bits = 0;

  clear(): void {
    this.count = 0;
  }

  add(x: number, y: number, width: number, height: number): number {
    if (!(width >= 0 && height >= 0 && Number.isFinite(x + y + width + height))) {
      throw new RangeError(`a box needs finite numbers and no negative size; got ${x}, ${y}, ${width}, ${height}`);
    }
    const at = 4 * this.count;
    if (at === this.edges.length) {
      const larger = new Float64Array(2 * at);
      larger.set(this.edges);
      this.edges = larger;
      this.spans = new Int32Array(2 * at);
    }
    this.edges[at] = x;
    this.edges[at + 1] = y;
    this.edges[at + 2] = x + width;
    this.edges[at + 3] = y + height;
    return this.count++;
  }

  forEachPair(visit: (a: number, b: number) => void): number {
    if (this.count < 2) return 0;
    this.fillCells(this.countCells());
    const { edges, ends, entries } = this;
    const cells = 1 << (2 * this.bits);
    let pairs = 0;
    for (let cell = 0, first = 0; cell < cells; cell++) {
      const end = ends[cell] as number;
      for (; first + 1 < end; first++) {
        const entry = entries[first] as number;
        const a = entry & ~3;
        const left = edges[a] as number;
        const top = edges[a + 1] as number;
        const right = edges[a + 2] as number;
        const bottom = edges[a + 3] as number;
        for (let second = first + 1; second < end; second++) {
          const other = entries[second] as number;
          const b = other & ~3;
          if (!(left < (edges[b + 2] as number) && (edges[b] as number) < right)) continue;
          if (!(top < (edges[b + 3] as number) && (edges[b + 1] as number) < bottom)) continue;
          // Two boxes may share many cells. They are reported in the one where their overlap begins: there, the box
          // that starts later is in its first column, and likewise for rows.
          const startsAcross = (left > (edges[b] as number) ? entry : other) & 1;
          const startsDown = (top > (edges[b + 1] as number) ? entry : other) & 2;
          if (!startsAcross || !startsDown) continue;
          pairs++;
          visit(a >> 2, b >> 2);
        }
      }
      first = end;
    }
    return pairs;
  }

  /** Sizes the grid, and leaves in `ends` where each cell's entries start. Returns the number of entries. */
  private countCells(): number {
    const { count, edges, spans } = this;
    let extent = 0;
    for (let at = 0; at < 4 * count; at += 4) {
      extent +=
        (edges[at + 2] as number) - (edges[at] as number) + (edges[at + 3] as number) - (edges[at + 1] as number);
    }
    const perUnit = extent > 0 ? (2 * count) / (CELL_IN_BOXES * extent) : 1;
    const bits = (33 - Math.clz32(CELLS_PER_BOX * count - 1)) >> 1;
    const side = 1 << bits;
    const mask = side - 1;
    this.bits = bits;
    if (this.ends.length < side * side) this.ends = new Int32Array(side * side);
    const ends = this.ends.fill(0, 0, side * side);

    for (let at = 0; at < 4 * count; at += 4) {
      const column = Math.floor((edges[at] as number) * perUnit);
      const row = Math.floor((edges[at + 1] as number) * perUnit);
      const columns = Math.min(side, Math.floor((edges[at + 2] as number) * perUnit) - column + 1) | 0;
      const rows = Math.min(side, Math.floor((edges[at + 3] as number) * perUnit) - row + 1) | 0;
      const firstColumn = column & mask;
      const firstRow = row & mask;
      spans[at] = firstColumn;
      spans[at + 1] = firstRow;
      spans[at + 2] = columns;
      spans[at + 3] = rows;
      for (let down = 0; down < rows; down++) {
        const base = ((firstRow + down) & mask) << bits;
        for (let across = 0; across < columns; across++) (ends[base | ((firstColumn + across) & mask)] as number)++;
      }
    }

    let total = 0;
    for (let cell = 0; cell < side * side; cell++) {
      const size = ends[cell] as number;
      ends[cell] = total;
      total += size;
    }
    return total;
  }

  private fillCells(total: number): void {
    if (this.entries.length < total) this.entries = new Int32Array(2 * total);
    const { count, spans, ends, entries, bits } = this;
    const mask = (1 << bits) - 1;
    for (let at = 0; at < 4 * count; at += 4) {
      const firstColumn = spans[at] as number;
      const firstRow = spans[at + 1] as number;
      const columns = spans[at + 2] as number;
      const rows = spans[at + 3] as number;
      for (let down = 0; down < rows; down++) {
        const base = ((firstRow + down) & mask) << bits;
        for (let across = 0; across < columns; across++) {
          const slot = (ends[base | ((firstColumn + across) & mask)] as number)++;
          entries[slot] = at | (across === 0 ? 1 : 0) | (down === 0 ? 2 : 0);
        }
      }
    }
  }
}
