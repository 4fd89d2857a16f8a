import { Z_BLOCK, Z_BUF_ERROR, Z_OK, Z_STREAM_END, ZStream, zlibInflate, zlibInflateInit2 } from "pako";
import { BadStream, type BlockBudget, TooLong } from "./stream.js";

const WINDOW_BITS = { zlib: 15, gzip: 15 + 16 };

function causeOf(message: string, wrapper: string): string {
  if (/header|method|window/.test(message)) return `it is not ${wrapper}`;
  return /check/.test(message) ? "its checksum is wrong" : message || `it is not ${wrapper}`;
}

/** At most `size` bytes. zlib's own interface is the one that stops after each block, so that they can be counted. */
export function inflate(packed: Uint8Array, wrapper: "zlib" | "gzip", size: number, blocks: BlockBudget): Uint8Array {
  const stream = new ZStream();
  zlibInflateInit2(stream, WINDOW_BITS[wrapper]);
  const output = new Uint8Array(size + 1);
  Object.assign(stream, { input: packed, avail_in: packed.length, output, avail_out: output.length });
  // The header is no block, and nor is the empty one with which a writer flushes.
  for (let isFree = true; ; ) {
    const before = stream.total_out;
    const status = zlibInflate(stream, Z_BLOCK);
    if (stream.total_out > size) throw new TooLong();
    if (status === Z_STREAM_END) return output.subarray(0, stream.total_out);
    if (status !== Z_OK) throw new BadStream(status === Z_BUF_ERROR ? "it is cut short" : causeOf(stream.msg, wrapper));
    const gave = stream.total_out > before;
    if (gave || !isFree) blocks.spend("deflate");
    isFree = gave;
  }
}
