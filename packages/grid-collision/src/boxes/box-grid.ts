import type { PairBatch, SortedBoxes } from "./pair-batch.js";

const SLOTS_PER_BOX = 2;
const LEAST_SLOTS = 128;
/** The longest box is this share of a cell. The rest is a margin for rounding. */
const FILL = 255 / 256;

/** Past 2^40 cells, rounding would outgrow that margin, so the last cell takes in all that is beyond. */
function cellOf(place: number): number {
  return Math.abs(place) < 2 ** 40 ? Math.floor(place) : place > 0 ? 2 ** 40 : -(2 ** 40);
}

/**
 * Boxes of like size, each in the one cell that holds its top-left corner. No box is longer than a cell, and cells are
 * stored row by row, so a box's candidates are one unbroken run in each of a few rows. The endless grid is folded into
 * a ring of slots: the world needs no bounds, and empty space costs nothing.
 */
export class BoxGrid implements SortedBoxes {
  count = 0;
  longest = 0;
  edges = new Float64Array(0);
  ids = new Int32Array(0);
  private slotOf = new Int32Array(0);
  /** Where each slot's boxes start, and after the last, `count`. */
  private starts = new Int32Array(0);
  private mask = 0;
  private rowStep = 0;
  private cellsPerUnit = 0;

  /** Takes the boxes of `all` that `members` lists from `first` up to `end`. */
  fill(all: Float64Array, members: Int32Array, first: number, end: number, longest: number): void {
    const count = end - first;
    const slots = Math.max(LEAST_SLOTS, 1 << (32 - Math.clz32(SLOTS_PER_BOX * count - 1)));
    if (this.ids.length < count) {
      this.edges = new Float64Array(8 * count);
      this.ids = new Int32Array(2 * count);
      this.slotOf = new Int32Array(2 * count);
    }
    if (this.starts.length <= slots) this.starts = new Int32Array(2 * slots + 1);
    const mask = slots - 1;
    // Odd, so that a column of boxes is spread over all the slots, as a row is.
    const rowStep = Math.sqrt(slots) | 1;
    const cellsPerUnit = Math.min(FILL / longest, Number.MAX_VALUE);
    this.count = count;
    this.longest = longest;
    this.mask = mask;
    this.rowStep = rowStep;
    this.cellsPerUnit = cellsPerUnit;

    const { edges, ids, slotOf, starts } = this;
    starts.fill(0, 0, slots + 1);
    for (let at = 0; at < count; at++) {
      const box = (members[first + at] as number) << 2;
      const column = cellOf((all[box] as number) * cellsPerUnit);
      const row = cellOf((all[box | 1] as number) * cellsPerUnit);
      const slot = (Math.imul(row, rowStep) + (column | 0)) & mask;
      slotOf[at] = slot;
      (starts[slot] as number)++;
    }
    for (let slot = 0, total = 0; slot <= slots; slot++) {
      total = (total + (starts[slot] as number)) | 0;
      starts[slot] = total;
    }
    for (let at = 0; at < count; at++) {
      const id = members[first + at] as number;
      const place = --(starts[slotOf[at] as number] as number);
      ids[place] = id;
      edges[place << 2] = all[id << 2] as number;
      edges[(place << 2) | 1] = all[(id << 2) | 1] as number;
      edges[(place << 2) | 2] = all[(id << 2) | 2] as number;
      edges[(place << 2) | 3] = all[(id << 2) | 3] as number;
    }
  }

  /** About how many runs `meet` would go through; `Infinity` if a visitor could reach round the ring and onto itself. */
  costOfMeeting(visitors: BoxGrid): number {
    const cells = visitors.longest / this.longest + 2;
    return cells + 3 < this.rowStep ? visitors.count * cells : Number.POSITIVE_INFINITY;
  }

  /** Tests each of the visitors against this grid's boxes. Among its own, a box looks only at those after it. */
  meet(visitors: BoxGrid, batch: PairBatch): void {
    const { starts, mask, rowStep, cellsPerUnit } = this;
    const { edges, count } = visitors;
    const isOwn = visitors === this;
    for (let at = 0; at < count; at++) {
      const column = cellOf((edges[at << 2] as number) * cellsPerUnit);
      const row = cellOf((edges[(at << 2) | 1] as number) * cellsPerUnit);
      const across = (cellOf((edges[(at << 2) | 2] as number) * cellsPerUnit) - column) | 0;
      const rows = (cellOf((edges[(at << 2) | 3] as number) * cellsPerUnit) - row) | 0;
      const home = (Math.imul(row, rowStep) + (column | 0)) | 0;
      // A box that starts one cell to the left or above may reach in.
      for (let down = isOwn ? 0 : -1; down <= rows; down++) {
        const start = (home + Math.imul(down, rowStep)) | 0;
        const isHome = isOwn && down === 0;
        const first = (isHome ? start : start - 1) & mask;
        const last = (start + across) & mask;
        let from = isHome ? at + 1 : (starts[first] as number);
        const to = starts[last + 1] as number;
        if (last < first) {
          batch.test(visitors, at, this, from, this.count);
          from = 0;
        }
        if (from < to) batch.test(visitors, at, this, from, to);
      }
    }
  }
}
