import { hashOfPair, type Packed } from "../states/packed.js";

/** A set of states, by 64 bits of each. Among ten million, two are taken for one with a chance of 3 in a million. */
export class SeenStates {
  size = 0;
  private table = new Int32Array(2 * 1024);

  get bytes(): number {
    return this.table.byteLength;
  }

  /** Says whether it is new. */
  add(packed: Packed): boolean {
    let low = 0;
    let high = 0;
    for (let at = 0; at < packed.length; at += 2) {
      low = (low + hashOfPair(0x243f6a88, packed[at] as number, packed[at + 1] as number)) | 0;
      high = (high + hashOfPair(0x13198a2e, packed[at] as number, packed[at + 1] as number)) | 0;
    }
    // Zero marks an empty place.
    if (!put(this.table, low, high || 1)) return false;
    if (++this.size > this.table.length / 3) this.grow();
    return true;
  }

  private grow(): void {
    const old = this.table;
    this.table = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += 2)
      if (old[at + 1]) put(this.table, old[at] as number, old[at + 1] as number);
  }
}

function put(table: Int32Array, low: number, high: number): boolean {
  const mask = table.length - 1;
  for (let at = (low << 1) & mask; ; at = (at + 2) & mask) {
    if (table[at + 1] === high && table[at] === low) return false;
    if (table[at + 1] !== 0) continue;
    table[at] = low;
    table[at + 1] = high;
    return true;
  }
}
