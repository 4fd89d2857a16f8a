import { TooLong } from "../stream.js";
import { BackwardBits, Bytes, highBit, need } from "./bits.js";
import { readFse } from "./fse.js";

const [RAW, RUN, CODED] = [0, 1, 2];
const LONGEST_CODE = 11;

/** For each value of the next `width` bits: 16 times the symbol, plus its code's length. */
interface Huffman {
  readonly width: number;
  readonly entries: Uint16Array;
}

function readWeights(input: Bytes): number[] {
  const header = input.number(1);
  if (header >= 128) {
    const pairs = [...input.take((header - 126) >> 1)];
    return pairs.flatMap((pair) => [pair >> 4, pair & 15]).slice(0, header - 127);
  }
  const coded = new Bytes(input.take(header));
  const table = readFse(coded, 6, 255);
  const bits = new BackwardBits(coded.rest);
  const weights: number[] = [];
  let [state, other] = [bits.take(table.accuracy), bits.take(table.accuracy)];
  while (bits.left >= 0) {
    need(weights.push(table.symbol(state)) < 255);
    [state, other] = [other, table.next(state, bits)];
  }
  return [...weights, table.symbol(state)];
}

function readHuffman(input: Bytes): Huffman {
  const weights = readWeights(input);
  need(weights.every((weight) => weight <= LONGEST_CODE));
  const total = weights.reduce((sum, weight) => sum + ((1 << weight) >> 1), 0);
  const width = highBit(total) + 1;
  // The last symbol has what is left.
  const left = (1 << width) - total;
  need(total > 0 && width <= LONGEST_CODE && (left & (left - 1)) === 0);
  weights.push(highBit(left) + 1);
  const entries = new Uint16Array(1 << width);
  for (let [weight, at] = [1, 0]; weight <= width; weight++) {
    for (let symbol = weights.indexOf(weight); symbol >= 0; symbol = weights.indexOf(weight, symbol + 1)) {
      entries.fill(16 * symbol + width + 1 - weight, at, at + (1 << (weight - 1)));
      at += 1 << (weight - 1);
    }
  }
  return { width, entries };
}

function decode(stream: Uint8Array, { width, entries }: Huffman, output: Uint8Array): void {
  const bits = new BackwardBits(stream);
  for (let at = 0; at < output.length; at++) {
    const entry = entries[bits.peek(width)] as number;
    output[at] = entry >> 4;
    bits.left -= entry & 15;
  }
  need(bits.left === 0);
}

/** The bytes of a frame's blocks that repeat nothing. A block may use the codes of the one before. */
export class Literals {
  private codes?: Huffman;

  read(input: Bytes, room: number): Uint8Array {
    const first = input.rest[0] ?? 0;
    const [type, format] = [first & 3, (first >> 2) & 3];
    if (type === RAW || type === RUN) {
      const count = format & 1 ? input.number(format === 1 ? 2 : 3) >> 4 : input.number(1) >> 3;
      if (count > room) throw new TooLong();
      return type === RAW ? input.take(count) : new Uint8Array(count).fill(input.number(1));
    }
    const length = Math.max(3, format + 2);
    const [sizes, range] = [Math.floor(input.number(length) / 16), 1 << (4 * length - 2)];
    if (sizes % range > room) throw new TooLong();
    const output = new Uint8Array(sizes % range);
    const coded = new Bytes(input.take(Math.floor(sizes / range)));
    if (type === CODED) this.codes = readHuffman(coded);
    need(this.codes);
    const streams =
      format === 0 ? [] : [coded.number(2), coded.number(2), coded.number(2)].map((size) => coded.take(size));
    streams.push(coded.rest);
    const each = Math.ceil(output.length / streams.length);
    for (const [index, stream] of streams.entries())
      decode(stream, this.codes, output.subarray(index * each, (index + 1) * each));
    return output;
  }
}
