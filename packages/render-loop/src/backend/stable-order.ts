const BYTES = 8;
const DIGITS = 256;
const MOVES_A_KEY = 4;

/**
 * A radix sort of indices by the bytes of doubles, in memory that it keeps. `Array.prototype.sort` would copy its array
 * on each frame, and a sort that compares takes several times as long.
 */
export class StableOrder {
  private order = new Int32Array(0);
  private spare = new Int32Array(0);
  private doubles = new Float64Array(0);
  private words = new Int32Array(0);
  private bytes = new Uint8Array(0);
  private readonly places = new Int32Array(DIGITS);

  /**
   * The indices below `count`, by rising key; those with equal keys stay in order. No key may be NaN. The next call
   * overwrites the result.
   */
  of(keys: readonly number[], count: number): Int32Array {
    if (this.order.length < count) this.reserve(2 * count);
    const { order, doubles, words } = this;
    // The bits that are not the same in all keys.
    let [lowBits, highBits] = [0, 0];
    for (let at = 0; at < count; at++) {
      order[at] = at;
      // -0 becomes 0.
      doubles[at] = (keys[at] as number) + 0;
      // With its sign flipped, and all other bits too if it is negative, a double sorts as an unsigned integer.
      const negative = (words[2 * at + 1] as number) >> 31;
      const low = (words[2 * at] as number) ^ negative;
      const high = (words[2 * at + 1] as number) ^ (negative | (1 << 31));
      words[2 * at] = low;
      words[2 * at + 1] = high;
      lowBits |= low ^ (words[0] as number);
      highBits |= high ^ (words[1] as number);
    }
    // The high words nearly always leave so little to do that the low ones need no passes.
    this.sortByWord(1, highBits, count);
    if (lowBits !== 0 && !this.finishByInsertion(keys, count)) {
      this.sortByWord(0, lowBits, count);
      this.sortByWord(1, highBits, count);
    }
    return this.order;
  }

  private sortByWord(word: number, differing: number, count: number): void {
    for (let byte = 0; byte < 4; byte++) if ((differing >> (8 * byte)) & 255) this.sortBy(4 * word + byte, count);
  }

  /** Gives up, with equal keys still in order, where that would be slow. */
  private finishByInsertion(keys: readonly number[], count: number): boolean {
    const { order } = this;
    for (let at = 1, moves = 0; at < count; at++) {
      const index = order[at] as number;
      const key = keys[index] as number;
      let to = at;
      for (; to > 0 && (keys[order[to - 1] as number] as number) > key; to--) order[to] = order[to - 1] as number;
      order[to] = index;
      moves += at - to;
      if (moves > MOVES_A_KEY * count) return false;
    }
    return true;
  }

  private sortBy(byte: number, count: number): void {
    const { order, spare, bytes, places } = this;
    places.fill(0);
    for (let at = byte; at < BYTES * count; at += BYTES) (places[bytes[at] as number] as number)++;
    for (let digit = 0, place = 0; digit < DIGITS; digit++) {
      const tally = places[digit] as number;
      places[digit] = place;
      place += tally;
    }
    for (let at = 0; at < count; at++) {
      const index = order[at] as number;
      spare[(places[bytes[BYTES * index + byte] as number] as number)++] = index;
    }
    this.order = spare;
    this.spare = order;
  }

  private reserve(count: number): void {
    this.order = new Int32Array(count);
    this.spare = new Int32Array(count);
    this.doubles = new Float64Array(count);
    this.words = new Int32Array(this.doubles.buffer);
    this.bytes = new Uint8Array(this.doubles.buffer);
  }
}
