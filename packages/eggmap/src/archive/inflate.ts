// Deflate (RFC 1951) for data from strangers: maps, PNGs, Tiled's layers and the editor's zips. fflate's inflater can
// be kept busy for minutes by a file within our limits: with bytes after the last block, or with a great many small
// blocks, which its API cannot count. pako's can count them, and would take this package past its size budget.
import { Huffman } from "./huffman.js";

const HISTORY = 32_768;
const LONGEST_MATCH = 258;
const CHUNK = 2 ** 18;
const END_OF_BLOCK = 256;
const LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
/** An archiver starts a block every ten kilobytes or more, so it needs a tenth of this for the largest sheet. */
export const MAX_CODED_BLOCKS = 250_000;

/** Why a stream cannot be inflated. */
export class BadStream extends Error {}

/** A stream that is sound as far as it was read, and of another size than it should be. */
export class WrongSize extends BadStream {
  /** `held` is all of a short stream, and what was read of a long one. */
  constructor(
    readonly held: number,
    size: number,
  ) {
    super(held > size ? `it holds more than the ${size} bytes that it declares` : `it should hold ${size} bytes`);
  }
}

/** Inflates the streams of one file, one after the other. They share its limit on blocks. */
export class Inflater {
  private codedBlocks = 0;
  private readonly literals = new Huffman();
  private readonly distances = new Huffman();
  private readonly lengths = new Uint8Array(288 + 32);
  private fixed?: readonly [Huffman, Huffman];

  private pieces!: Iterator<Uint8Array>;
  private input!: Uint8Array;
  private at = 0;
  /** Bits are read ahead, so two bytes of zeros follow the last piece. */
  private padded = false;
  private bits = 0;
  private bitCount = 0;
  private window!: Uint8Array;
  private end = 0;

  /**
   * The bytes of a stream that comes in pieces, `size` in all. A chunk is overwritten by the next.
   *
   * @throws BadStream
   */
  *inflate(pieces: Iterable<Uint8Array>, size: number, wrapper?: "zlib"): Generator<Uint8Array, void> {
    const room = Math.min(size, CHUNK);
    this.pieces = pieces[Symbol.iterator]();
    this.input = new Uint8Array();
    this.window = new Uint8Array(room + LONGEST_MATCH);
    this.at = this.bits = this.bitCount = this.end = 0;
    this.padded = false;
    if (wrapper) this.zlibHeader();

    let [given, start] = [0, 0];
    const flush = (): Uint8Array => {
      given += this.end - start;
      if (given > size) throw new WrongSize(given, size);
      return this.window.subarray(start, this.end);
    };
    for (let last = false; !last; ) {
      last = this.take(1) === 1;
      const readOn = this.openBlock();
      while (!readOn(room)) {
        yield flush();
        this.window.copyWithin(0, this.end - HISTORY, this.end);
        start = this.end = HISTORY;
      }
    }
    if (this.padded && this.bitCount < 8 * this.at) throw new BadStream("it is cut short");
    yield flush();
    if (given < size) throw new WrongSize(given, size);
  }

  private zlibHeader(): void {
    const [method, flags] = [this.take(8), this.take(8)];
    if ((method & 15) !== 8 || (method * 256 + flags) % 31 !== 0 || flags & 32) throw new BadStream("it is not zlib");
  }

  /** Gives what reads the block: true at its end, false when the window holds more than `room`. */
  private openBlock(): (room: number) => boolean {
    const type = this.take(2);
    if (type === 0) return this.openStored();
    if (type === 3) throw new BadStream("a block is of no known type");
    if (type === 2) this.readCodes();
    else this.fixed ??= fixedCodes();
    const [literals, distances] = (type === 1 && this.fixed) || [this.literals, this.distances];
    return (room) => this.readSymbols(literals, distances, room);
  }

  private openStored(): (room: number) => boolean {
    this.take(this.bitCount % 8);
    let left = this.take(16);
    if ((left ^ this.take(16)) !== 0xffff) throw new BadStream("a stored block has two lengths");
    return (room) => {
      // No bit is read ahead here: the lengths have just taken them all.
      while (left > 0 && this.end <= room) {
        if (this.at === this.input.length) this.nextPiece();
        const count = Math.min(left, this.input.length - this.at, this.window.length - this.end);
        this.window.set(this.input.subarray(this.at, this.at + count), this.end);
        this.at += count;
        this.end += count;
        left -= count;
      }
      return left === 0;
    };
  }

  private readCodes(): void {
    if (++this.codedBlocks > MAX_CODED_BLOCKS)
      throw new BadStream(`the file passes the limit of ${MAX_CODED_BLOCKS} deflate blocks`);
    const { lengths, literals, distances } = this;
    const literalCount = this.take(5) + 257;
    const total = literalCount + this.take(5) + 1;
    lengths.fill(0, 0, LENGTH_ORDER.length);
    for (let index = 0, count = this.take(4) + 4; index < count; index++)
      lengths[LENGTH_ORDER[index] as number] = this.take(3);
    // The lengths are themselves coded; `distances` is free to hold that code.
    let sound = distances.define(lengths.subarray(0, LENGTH_ORDER.length));
    for (let at = 0; sound && at < total; ) {
      const symbol = this.symbol(distances);
      if (symbol < 16) lengths[at++] = symbol;
      else {
        const count = symbol === 16 ? 3 + this.take(2) : symbol === 17 ? 3 + this.take(3) : 11 + this.take(7);
        sound = at + count <= total && (symbol > 16 || at > 0);
        lengths.fill(symbol === 16 ? (lengths[at - 1] as number) : 0, at, at + count);
        at += count;
      }
    }
    sound &&= literals.define(lengths.subarray(0, literalCount));
    if (!sound || !distances.define(lengths.subarray(literalCount, total)))
      throw new BadStream("a block's codes are impossible");
  }

  private readSymbols(literals: Huffman, distances: Huffman, room: number): boolean {
    const { window } = this;
    let { end } = this;
    while (end <= room) {
      const symbol = this.symbol(literals);
      if (symbol < END_OF_BLOCK) window[end++] = symbol;
      else if (symbol === END_OF_BLOCK) break;
      else {
        const length = symbol === 285 ? LONGEST_MATCH : 3 + this.amount(symbol - 257, 2);
        const distance = 1 + this.amount(this.symbol(distances), 1);
        if (symbol > 285 || distance > end || distance > HISTORY) throw new BadStream("it repeats what is not there");
        repeat(window, end - distance, end, end + length);
        end += length;
      }
    }
    this.end = end;
    return end <= room;
  }

  /** A length or a distance. Its code is a small floating-point number, and extra bits give the rest. */
  private amount(code: number, mantissaBits: number): number {
    const extra = (code >> mantissaBits) - 1;
    if (extra <= 0) return code;
    const leading = 1 << mantissaBits;
    return ((leading | (code & (leading - 1))) << extra) + this.take(extra);
  }

  private symbol(code: Huffman): number {
    this.readAhead();
    const entry = code.find(this.bits);
    if (entry === 0) throw new BadStream("it holds a code that means nothing");
    this.bits >>= entry & 15;
    this.bitCount -= entry & 15;
    return entry >> 4;
  }

  private take(count: number): number {
    this.readAhead();
    const value = this.bits & ((1 << count) - 1);
    this.bits >>= count;
    this.bitCount -= count;
    return value;
  }

  private readAhead(): void {
    for (; this.bitCount < 16; this.bitCount += 8) {
      while (this.at === this.input.length) this.nextPiece();
      this.bits |= (this.input[this.at++] as number) << this.bitCount;
    }
  }

  private nextPiece(): void {
    if (this.padded) throw new BadStream("it is cut short");
    const next = this.pieces.next();
    this.padded = next.done === true;
    this.input = next.done ? new Uint8Array(2) : next.value;
    this.at = 0;
  }
}

/** The source may run into what is being written, which repeats it. */
function repeat(window: Uint8Array, from: number, start: number, end: number): void {
  if (end - start < 32) {
    for (let at = start; at < end; at++) window[at] = window[at - start + from] as number;
    return;
  }
  for (let at = start; at < end; at += at - from) window.copyWithin(at, from, Math.min(at, from + end - at));
}

function fixedCodes(): [Huffman, Huffman] {
  const codes: [Huffman, Huffman] = [new Huffman(), new Huffman()];
  codes[0].define(new Uint8Array(288).fill(8).fill(9, 144, 256).fill(7, 256, 280));
  codes[1].define(new Uint8Array(30).fill(5));
  return codes;
}
