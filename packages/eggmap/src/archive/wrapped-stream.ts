// The two wrappers of a deflate stream: zlib (RFC 1950) and gzip (RFC 1952).
import { crc32 } from "@exodus/bytes/crc.js";
import { viewOf } from "../model.js";
import { BadStream, type Inflater } from "./inflate.js";

const GZIP_START = [0x1f, 0x8b, 8];
const GZIP_HAS = { headerSum: 2, extra: 4, name: 8, comment: 16 };

function pastGzipHeader(packed: Uint8Array): Uint8Array {
  if (GZIP_START.some((byte, at) => packed[at] !== byte)) throw new BadStream("it is not gzip");
  const flags = packed[3] ?? 0;
  let at = 10;
  if (flags & GZIP_HAS.extra) at += 2 + (packed[at] ?? 0) + 256 * (packed[at + 1] ?? 0);
  for (const text of [GZIP_HAS.name, GZIP_HAS.comment])
    if (flags & text) at = packed.indexOf(0, at) + 1 || packed.length;
  return packed.subarray(flags & GZIP_HAS.headerSum ? at + 2 : at);
}

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let at = 0; at < bytes.length; low %= 65521, high %= 65521) {
    for (const end = Math.min(at + 2048, bytes.length); at < end; at++) {
      low += bytes[at] as number;
      high += low;
    }
  }
  return 65536 * high + low;
}

/**
 * The `size` bytes of a zlib or a gzip stream; none if its checksum is wrong.
 *
 * @throws BadStream
 */
export function unwrap(
  packed: Uint8Array,
  wrapper: "zlib" | "gzip",
  size: number,
  inflater: Inflater,
): Uint8Array | undefined {
  const chunks =
    wrapper === "zlib" ? inflater.inflate([packed], size, wrapper) : inflater.inflate([pastGzipHeader(packed)], size);
  const bytes = new Uint8Array(size);
  let length = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, length);
    length += chunk.length;
  }
  const [data, end] = [viewOf(packed), packed.length];
  const isIntact =
    wrapper === "zlib"
      ? data.getUint32(end - 4) === adler32(bytes)
      : data.getUint32(end - 8, true) === crc32(bytes) && data.getUint32(end - 4, true) === size;
  return isIntact ? bytes : undefined;
}
