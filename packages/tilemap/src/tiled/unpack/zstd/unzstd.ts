// Zstandard (RFC 8878) for data from strangers. fzstd does not stop at the end of the room that it is given, so 22
// bytes keep it copying for billions of steps; and the ports to WebAssembly cannot start synchronously.
import { type BlockBudget, TooLong } from "../stream.js";
import { Bytes, need } from "./bits.js";
import { Literals } from "./literals.js";
import { Sequences } from "./sequences.js";

const MAGIC = 0xfd2fb528;
const SKIPPED_MAGIC = 0x184d2a5;
const [RAW, RUN, CODED] = [0, 1, 2];

class Output {
  length = 0;

  constructor(readonly bytes: Uint8Array) {}

  get room(): number {
    return this.bytes.length - this.length;
  }

  /** Gives where the new bytes start. */
  grow(count: number): number {
    if (count > this.room) throw new TooLong();
    this.length += count;
    return this.length - count;
  }

  append(bytes: Uint8Array): void {
    this.bytes.set(bytes, this.grow(bytes.length));
  }

  /** The source may run into what is being written, which repeats it. */
  repeat(distance: number, count: number): void {
    need(distance > 0 && distance <= this.length, "it repeats what is not there");
    const start = this.grow(count);
    const from = start - distance;
    for (let at = start; at < this.length; at += at - from)
      this.bytes.copyWithin(at, from, Math.min(at, from + this.length - at));
  }
}

function readFrame(input: Bytes, output: Output, blocks: BlockBudget): void {
  const flags = input.number(1);
  const [hasWindow, hasChecksum] = [(flags & 32) === 0, (flags & 4) !== 0];
  input.take(hasWindow ? 1 : 0);
  need(input.number((1 << (flags & 3)) >> 1) === 0, "it needs a dictionary");
  // The size that it declares is passed over: the layer's own is known.
  input.take(flags >> 6 === 0 && hasWindow ? 0 : 1 << (flags >> 6));
  const [literals, sequences] = [new Literals(), new Sequences()];
  for (let isLast = false; !isLast; ) {
    blocks.spend("zstd");
    const header = input.number(3);
    const [type, size] = [(header >> 1) & 3, header >> 3];
    isLast = (header & 1) === 1;
    if (type === RAW) output.append(input.take(size));
    else if (type === RUN) output.bytes.fill(input.number(1), output.grow(size), output.length);
    else {
      need(type === CODED);
      const block = new Bytes(input.take(size));
      const plain = new Bytes(literals.read(block, output.room));
      sequences.read(block, (count, distance, length) => {
        if (count > 0) output.append(plain.take(count));
        output.repeat(distance, length);
      });
      output.append(plain.rest);
    }
  }
  // Tiled writes no checksum, and another writer's is not compared.
  input.take(hasChecksum ? 4 : 0);
}

/** At most `size` bytes. */
export function unzstd(packed: Uint8Array, size: number, blocks: BlockBudget): Uint8Array {
  const [input, output] = [new Bytes(packed), new Output(new Uint8Array(size))];
  do {
    const magic = input.number(4);
    if (magic === MAGIC) readFrame(input, output, blocks);
    else {
      need(magic >>> 4 === SKIPPED_MAGIC, "it is not zstd");
      blocks.spend("zstd");
      input.take(input.number(4));
    }
  } while (input.rest.length > 0);
  return output.bytes.subarray(0, output.length);
}
