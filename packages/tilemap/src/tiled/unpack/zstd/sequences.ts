import { BackwardBits, type Bytes, need } from "./bits.js";
import { Fse, readFse } from "./fse.js";

const [PREDEFINED, ONE_SYMBOL, CODED] = [0, 1, 2];

const times = (count: number, value: number): number[] => Array(count).fill(value);

/** A length's symbol stands for a range, in which extra bits give the place. Each range starts where the last ends. */
function lengthCode(least: number, extraBits: readonly number[]): (symbol: number, bits: BackwardBits) => number {
  const starts = [least];
  for (const count of extraBits) starts.push((starts.at(-1) as number) + (1 << count));
  return (symbol, bits) => (starts[symbol] as number) + bits.take(extraBits[symbol] as number);
}

// The tables of RFC 8878, 3.1.1.3.2.
const LONGEST = [7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
const literalLength = lengthCode(0, [...times(16, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 6, ...LONGEST]);
const matchLength = lengthCode(3, [...times(32, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, ...LONGEST]);
const KINDS = [
  {
    maxAccuracy: 9,
    maxSymbol: 35,
    predefined: new Fse([4, 3, ...times(11, 2), 1, 1, 1, ...times(9, 2), 3, 2, ...times(5, 1), ...times(4, -1)], 6),
  },
  {
    maxAccuracy: 8,
    maxSymbol: 31,
    predefined: new Fse([...times(6, 1), 2, 2, 2, ...times(15, 1), ...times(5, -1)], 5),
  },
  {
    maxAccuracy: 9,
    maxSymbol: 52,
    predefined: new Fse([1, 4, 3, ...times(6, 2), ...times(37, 1), ...times(7, -1)], 6),
  },
];

function readCount(input: Bytes): number {
  const first = input.number(1);
  if (first < 128) return first;
  return first < 255 ? 256 * (first - 128) + input.number(1) : 0x7f00 + input.number(2);
}

/** The repeats in a frame's blocks. A block may use the tables and the distances of the one before. */
export class Sequences {
  private tables: Fse[] = [];
  private readonly recent = [1, 4, 8];

  read(input: Bytes, visit: (literals: number, distance: number, length: number) => void): void {
    let left = readCount(input);
    if (left === 0) return;
    const [literals, offsets, matches] = this.readTables(input) as [Fse, Fse, Fse];
    const bits = new BackwardBits(input.rest);
    let [literal, offset, match] = this.tables.map(({ accuracy }) => bits.take(accuracy)) as [number, number, number];
    for (;;) {
      const width = offsets.symbol(offset);
      const code = ((1 << width) >>> 0) + bits.take(width);
      const length = matchLength(matches.symbol(match), bits);
      const count = literalLength(literals.symbol(literal), bits);
      need(bits.left >= 0);
      visit(count, this.distanceOf(code, count), length);
      if (--left === 0) break;
      literal = literals.next(literal, bits);
      match = matches.next(match, bits);
      offset = offsets.next(offset, bits);
    }
    need(bits.left === 0);
  }

  private readTables(input: Bytes): Fse[] {
    const modes = input.number(1);
    this.tables = KINDS.map(({ maxAccuracy, maxSymbol, predefined }, index) => {
      const mode = (modes >> (6 - 2 * index)) & 3;
      if (mode === PREDEFINED) return predefined;
      if (mode === CODED) return readFse(input, maxAccuracy, maxSymbol);
      if (mode === ONE_SYMBOL) {
        const symbol = input.number(1);
        need(symbol <= maxSymbol);
        return new Fse([...times(symbol, 0), 1], 0);
      }
      const before = this.tables[index];
      need(before);
      return before;
    });
    return this.tables;
  }

  /** Codes 1 to 3 name the latest distances; with no literals between, the very latest would make no sense. */
  private distanceOf(code: number, literals: number): number {
    const { recent } = this;
    const age = code > 3 ? 3 : code - (literals > 0 ? 1 : 0);
    const distance = code > 3 ? code - 3 : age === 3 ? (recent[0] as number) - 1 : (recent[age] as number);
    if (age > 1) recent[2] = recent[1] as number;
    if (age > 0) recent[1] = recent[0] as number;
    recent[0] = distance;
    return distance;
  }
}
