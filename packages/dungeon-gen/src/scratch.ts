/** Enough for a dungeon of 256 x 256. Past that, allocating is a small share of the work, and nothing is held on to. */
const MOST_KEPT = 1 << 16;

/**
 * Working memory for one step of the digging, since making a typed array takes longer than most steps of a small
 * dungeon do. What it lends holds leftovers, and is good until it is asked again.
 */
export class Scratch<Cells extends Uint8Array | Int32Array> {
  private kept: Cells;
  private lent: Cells;

  constructor(private readonly Type: new (length: number) => Cells) {
    this.kept = this.lent = new Type(0);
  }

  lend(length: number): Cells {
    if (length > MOST_KEPT) return new this.Type(length);
    if (length > this.kept.length) this.kept = new this.Type(length);
    if (length !== this.lent.length) this.lent = this.kept.subarray(0, length) as Cells;
    return this.lent;
  }
}
