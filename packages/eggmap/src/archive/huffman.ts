const LONGEST_CODE = 15;
/** Longer codes are rare, and a table that held them would take longer to fill than a short block takes to read. */
const TABLE_BITS = 10;

/** A prefix code of deflate. One is defined again for each block, so that blocks make no garbage. */
export class Huffman {
  private readonly table = new Uint16Array(1 << TABLE_BITS);
  private mask = 0;
  /** How many codes have each length, and their symbols in the order of the codes. */
  private readonly counts = new Uint16Array(LONGEST_CODE + 1);
  private readonly symbols = new Uint16Array(288);
  private readonly starts = new Uint16Array(LONGEST_CODE + 2);

  /** From the length of each symbol's code, 0 for none. False if there are not so many codes. */
  define(lengths: Uint8Array): boolean {
    const { table, counts, symbols, starts } = this;
    counts.fill(0);
    for (let symbol = 0; symbol < lengths.length; symbol++) (counts[lengths[symbol] as number] as number)++;
    let tableBits = 0;
    starts[1] = 0;
    for (let length = 1, free = 2; length <= LONGEST_CODE; length++) {
      const count = counts[length] as number;
      if (count > free) return false;
      free = 2 * (free - count);
      starts[length + 1] = (starts[length] as number) + count;
      if (count > 0) tableBits = Math.min(length, TABLE_BITS);
    }
    for (let symbol = 0; symbol < lengths.length; symbol++) {
      const length = lengths[symbol] as number;
      if (length > 0) symbols[(starts[length] as number)++] = symbol;
    }

    this.mask = (1 << tableBits) - 1;
    table.fill(0, 0, this.mask + 1);
    for (let length = 1, code = 0, index = 0; length <= tableBits; length++, code <<= 1) {
      for (let left = counts[length] as number; left > 0; left--) {
        const entry = ((symbols[index++] as number) << 4) | length;
        for (let at = reversed(code++, length); at <= this.mask; at += 1 << length) table[at] = entry;
      }
    }
    return true;
  }

  /** The symbol that `bits` start with, times 16, plus the length of its code; 0 if there is none. */
  find(bits: number): number {
    return (this.table[bits & this.mask] as number) || this.findLong(bits);
  }

  private findLong(bits: number): number {
    for (let length = 1, code = 0, first = 0, index = 0; length <= LONGEST_CODE; length++) {
      const count = this.counts[length] as number;
      code = (code << 1) | ((bits >> (length - 1)) & 1);
      if (code - first < count) return ((this.symbols[index + code - first] as number) << 4) | length;
      index += count;
      first = (first + count) << 1;
    }
    return 0;
  }
}

function reversed(code: number, length: number): number {
  let result = 0;
  for (let bit = 0; bit < length; bit++) result = (result << 1) | ((code >> bit) & 1);
  return result;
}
