import { BoxGrid } from "./box-grid.js";
import { PairBatch, type Visit } from "./pair-batch.js";
import { checkBox } from "./sweep.js";

/** A set of boxes, to be filled again on each tick. */
export interface PairFinder {
  /** Forgets the boxes, and keeps the buffers. */
  clear(): void;
  /** Adds a box by its top-left corner, and gives its index, counted from 0. */
  add(x: number, y: number, width: number, height: number): number;
  /**
   * Visits each pair of overlapping boxes once, the lower index first, and gives their number. The order of the
   * pairs is the same for the same boxes, and otherwise not promised.
   */
  forEachPair(visit: (a: number, b: number) => void): number;
}

/** One grid serves boxes up to this many doublings longer than its small ones. */
const DOUBLINGS_PER_GRID = 2;
/** Longer boxes that would add less than this share to a grid are not worth coarser cells, and go to the next. */
const RARE = 1 / 8;
/** So few boxes may crowd into one cell of a grid that is too coarse for them. */
const FEW = 32;
/** A box's size class is the exponent of its longer side, as a 32-bit float has it. */
const CLASSES = 256;

/**
 * Finds overlapping boxes on uniform grids, one for each range of sizes, rebuilt on each call. Once its buffers have
 * grown to fit, it allocates nothing. The world needs no bounds, and empty space costs nothing.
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
  /** Each box's longer side, and the same memory as bits. */
  private lengths = new Float32Array(64);
  private lengthBits = new Int32Array(this.lengths.buffer);
  /** The boxes by size class, and where each class ends among them. */
  private bySize = new Int32Array(64);
  private readonly classEnds = new Int32Array(CLASSES);
  private readonly longestInClass = new Float64Array(CLASSES);
  private readonly grids: BoxGrid[] = [];
  private readonly batch = new PairBatch();

  clear(): void {
    this.count = 0;
  }

  add(x: number, y: number, width: number, height: number): number {
    checkBox(x, y, width, height);
    const at = 4 * this.count;
    if (at === this.edges.length) this.grow();
    this.edges[at] = x;
    this.edges[at + 1] = y;
    this.edges[at + 2] = x + width;
    this.edges[at + 3] = y + height;
    return this.count++;
  }

  forEachPair(visit: Visit): number {
    const { count, grids, batch } = this;
    if (count < 2) return 0;
    this.sortBySize();
    const used = this.fillGrids();
    batch.begin(count, visit);
    for (let level = 0; level < used; level++) {
      const large = grids[level] as BoxGrid;
      // Points overlap boxes, but never each other.
      if (large.longest > 0) large.meet(large, batch);
      for (let below = 0; below < level; below++) {
        const small = grids[below] as BoxGrid;
        if (small.costOfMeeting(large) < large.costOfMeeting(small)) small.meet(large, batch);
        else large.meet(small, batch);
      }
    }
    return batch.end();
  }

  private sortBySize(): void {
    const { count, edges, lengths, lengthBits, bySize, classEnds, longestInClass } = this;
    classEnds.fill(0);
    longestInClass.fill(0);
    for (let box = 0; box < count; box++) {
      const width = (edges[(box << 2) | 2] as number) - (edges[box << 2] as number);
      const height = (edges[(box << 2) | 3] as number) - (edges[(box << 2) | 1] as number);
      const length = Math.max(width, height);
      lengths[box] = length;
      const sizeClass = ((lengthBits[box] as number) >> 23) & 255;
      (classEnds[sizeClass] as number)++;
      if (length > (longestInClass[sizeClass] as number)) longestInClass[sizeClass] = length;
    }
    for (let sizeClass = 0, total = 0; sizeClass < CLASSES; sizeClass++) {
      const size = classEnds[sizeClass] as number;
      classEnds[sizeClass] = total;
      total += size;
    }
    for (let box = 0; box < count; box++) {
      bySize[(classEnds[((lengthBits[box] as number) >> 23) & 255] as number)++] = box;
    }
  }

  /** Shares the boxes out, the smallest first, and gives the number of grids that it took. */
  private fillGrids(): number {
    const { count, classEnds, longestInClass, grids } = this;
    let used = 0;
    for (let first = 0, sizeClass = 0; first < count; used++) {
      const enough = Math.min(count, first + FEW);
      while ((classEnds[sizeClass] as number) < enough) sizeClass++;
      let end = classEnds[sizeClass] as number;
      for (const last = Math.min(sizeClass + DOUBLINGS_PER_GRID, CLASSES - 1); sizeClass < last; sizeClass++) {
        const further = classEnds[sizeClass + 1] as number;
        if (further - end < RARE * (end - first)) break;
        end = further;
      }
      if (used === grids.length) grids.push(new BoxGrid());
      (grids[used] as BoxGrid).fill(this.edges, this.bySize, first, end, longestInClass[sizeClass] as number);
      first = end;
    }
    return used;
  }

  private grow(): void {
    const larger = new Float64Array(2 * this.edges.length);
    larger.set(this.edges);
    this.edges = larger;
    this.lengths = new Float32Array(larger.length / 4);
    this.lengthBits = new Int32Array(this.lengths.buffer);
    this.bySize = new Int32Array(this.lengths.length);
  }
}
