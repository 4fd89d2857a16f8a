import { type BackwardBits, type Bytes, bitsAt, highBit, need } from "./bits.js";

/** A table of finite state entropy: for each state, its symbol and the way to the next. */
export class Fse {
  private readonly symbols: Uint8Array;
  private readonly bitCounts: Uint8Array;
  private readonly bases: Uint16Array;

  /** `shares` add up to 2 to the `accuracy`. A share of -1 is a rare symbol's, and counts as 1. */
  constructor(
    shares: readonly number[],
    readonly accuracy: number,
  ) {
    const size = 1 << accuracy;
    [this.symbols, this.bitCounts, this.bases] = [new Uint8Array(size), new Uint8Array(size), new Uint16Array(size)];
    let [firstRare, at] = [size, 0];
    for (const [symbol, share] of shares.entries()) if (share < 0) this.symbols[--firstRare] = symbol;
    for (const [symbol, share] of shares.entries()) {
      for (let count = 0; count < share; count++) {
        this.symbols[at] = symbol;
        do at = (at + (size >> 1) + (size >> 3) + 3) & (size - 1);
        while (at >= firstRare);
      }
    }
    const ranks = shares.map(Math.abs);
    this.symbols.forEach((symbol, state) => {
      const rank = (ranks[symbol] as number)++;
      const bitCount = accuracy - highBit(rank);
      this.bitCounts[state] = bitCount;
      this.bases[state] = (rank << bitCount) - size;
    });
  }

  symbol(state: number): number {
    return this.symbols[state] as number;
  }

  next(state: number, bits: BackwardBits): number {
    return (this.bases[state] as number) + bits.take(this.bitCounts[state] as number);
  }
}

export function readFse(input: Bytes, maxAccuracy: number, maxSymbol: number): Fse {
  let at = 0;
  const take = (count: number): number => {
    at += count;
    return bitsAt(input.rest, at - count, count);
  };
  const accuracy = take(4) + 5;
  need(accuracy <= maxAccuracy);
  const shares: number[] = [];
  for (let left = 1 << accuracy; left > 0; ) {
    // The smallest values take one bit less.
    const width = highBit(left + 1);
    const short = (2 << width) - left - 2;
    let value = take(width);
    if (value >= short && take(1)) value += (1 << width) - short;
    shares.push(value - 1);
    left -= Math.abs(value - 1);
    for (let more = value === 1; more && shares.length <= maxSymbol; ) {
      const zeros = take(2);
      shares.push(...Array(zeros).fill(0));
      more = zeros === 3;
    }
    need(shares.length <= maxSymbol + (left > 0 ? 0 : 1));
  }
  input.take(Math.ceil(at / 8));
  return new Fse(shares, accuracy);
}
