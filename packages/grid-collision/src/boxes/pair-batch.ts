export type Visit = (a: number, b: number) => void;

const LEAST_ROOM = 2048;

/**
 * Tests boxes against runs of others. Every candidate is written down and only a pair is kept, which needs no branch:
 * in a crowd, whether two neighbours overlap is too hard for a processor to guess.
 */
export class PairBatch {
  private found = new Int32Array(0);
  private used = 0;
  private visited = 0;
  private visit: Visit | undefined = undefined;

  begin(boxes: number, visit: Visit): void {
    if (this.found.length < 2 * boxes + LEAST_ROOM) this.found = new Int32Array(4 * boxes + LEAST_ROOM);
    this.used = this.visited = 0;
    this.visit = visit;
  }

  /** Tests the box at `at` in `own` against those of `others` from `from` up to `to`. */
  test(own: SortedBoxes, at: number, others: SortedBoxes, from: number, to: number): void {
    if (this.used > LEAST_ROOM) this.flush();
    const { found } = this;
    const { edges, ids } = others;
    const id = own.ids[at] as number;
    const left = own.edges[at << 2] as number;
    const top = own.edges[(at << 2) | 1] as number;
    const right = own.edges[(at << 2) | 2] as number;
    const bottom = own.edges[(at << 2) | 3] as number;
    let { used } = this;
    for (let other = from; other < to; other++) {
      const isPair =
        +((edges[other << 2] as number) < right) &
        +((edges[(other << 2) | 1] as number) < bottom) &
        +(left < (edges[(other << 2) | 2] as number)) &
        +(top < (edges[(other << 2) | 3] as number));
      found[used] = id;
      found[used | 1] = ids[other] as number;
      used = (used + (isPair << 1)) | 0;
    }
    this.used = used;
  }

  /** Visits what is left, and gives the number of all pairs since `begin`. */
  end(): number {
    this.flush();
    this.visit = undefined;
    return this.visited;
  }

  private flush(): void {
    const { found, used } = this;
    const visit = this.visit as Visit;
    for (let at = 0; at < used; at += 2) {
      const a = found[at] as number;
      const b = found[at | 1] as number;
      const swap = (a ^ b) & ((b - a) >> 31);
      visit(a ^ swap, b ^ swap);
    }
    this.visited += used >> 1;
    this.used = 0;
  }
}

export interface SortedBoxes {
  /** Four numbers a box: left, top, right, bottom. */
  readonly edges: Float64Array;
  /** The index that the caller knows each by. */
  readonly ids: Int32Array;
}
