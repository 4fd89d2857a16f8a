import { crc32 } from "@gridcade/eggmap/internal";
import { Gunzip, Unzlib } from "fflate";
import { quoted, Refusal } from "../findings.js";
import { fromBase64 } from "./base64.js";
import type { TiledLayer } from "./model.js";

// Deflate expands a thousandfold at most, so data that is longer than it should be is stopped within 8 MB.
const SLICE = 8192;
const MAX_GID = 0xffffffff;
const HINT = "in Tiled, set Map > Map Properties > Tile Layer Format to CSV or Base64 (zlib), and save again";

type Fault = (cause: string) => Refusal;

function inflate(packed: Uint8Array, Inflater: typeof Gunzip | typeof Unzlib, size: number, bad: Fault): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const inflater = new Inflater((piece: Uint8Array) => {
    if (length + piece.length > size) throw new Error(`it holds more than its ${size / 4} cells`);
    bytes.set(piece, length);
    length += piece.length;
  });
  try {
    for (let at = 0; at < packed.length; at += SLICE)
      inflater.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
  } catch (error) {
    throw bad(`its data cannot be unpacked: ${(error as Error).message}`);
  }
  const unpacked = bytes.subarray(0, length);
  // fflate checks no sum, and damaged data often unpacks to the right length.
  const endsWithSum = Inflater === Gunzip ? endsWithCrc : endsWithAdler;
  if (length === size && !endsWithSum(packed, unpacked)) throw bad("the checksum of its data is wrong");
  return unpacked;
}

/** The CRC and the length. */
function endsWithCrc(packed: Uint8Array, bytes: Uint8Array): boolean {
  const trailer = [crc32(bytes), bytes.length].flatMap((word) => [0, 8, 16, 24].map((shift) => (word >>> shift) & 255));
  return trailer.every((byte, at) => byte === packed.at(at - 8));
}

function endsWithAdler(packed: Uint8Array, bytes: Uint8Array): boolean {
  let [low, high] = [1, 0];
  for (let at = 0; at < bytes.length; low %= 65521, high %= 65521) {
    for (const end = Math.min(at + 2048, bytes.length); at < end; at++) {
      low += bytes[at] as number;
      high += low;
    }
  }
  return [high >> 8, high & 255, low >> 8, low & 255].every((byte, at) => byte === packed.at(at - 4));
}

/** Fills `cells`, and gives how many the text holds. */
function readCsv(text: string, cells: Uint32Array, bad: Fault): number {
  let [count, value, ended] = [0, -1, false];
  for (let at = 0; at <= text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= 48 && code <= 57 && !ended) value = Math.max(value, 0) * 10 + code - 48;
    else if (code <= 32) ended = value >= 0;
    else if ((code === 44 || at === text.length) && value >= 0 && value <= MAX_GID) {
      cells[count++] = value;
      value = -1;
      ended = false;
    } else if (at < text.length || value >= 0) throw bad(`value ${count + 1} of its data is not a tile's number`);
  }
  return count;
}

/** The `count` cells of a layer or a chunk, row by row: each a tile's number, with its flips in the top bits. */
export function readCells(
  data: TiledLayer["data"],
  { encoding = "csv", compression = "" }: TiledLayer,
  count: number,
  place: string,
): Uint32Array {
  const bad: Fault = (cause) => new Refusal("bad-layer-data", `${place}: ${cause}`);
  const cells = new Uint32Array(count);
  let found = 0;
  if (typeof data !== "string") {
    for (const value of data ?? []) {
      if (typeof value !== "number" || value >>> 0 !== value)
        throw bad(`value ${found + 1} of its data is not a tile's number`);
      cells[found++] = value;
    }
  } else if (encoding === "csv") found = readCsv(data, cells, bad);
  else if (encoding !== "base64") throw bad(`its encoding is ${quoted(encoding)}, and should be csv or base64`);
  else {
    if (!["", "zlib", "gzip"].includes(compression)) {
      const name = compression === "zstd" ? "Zstandard (zstd)" : quoted(compression);
      throw new Refusal("unsupported-compression", `${place}: it is compressed with ${name}, which is not read`, {
        hint: HINT,
      });
    }
    const packed = fromBase64(data);
    if (!packed) throw bad("its data is not base64");
    const bytes = compression ? inflate(packed, compression === "gzip" ? Gunzip : Unzlib, 4 * count, bad) : packed;
    const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    found = bytes.length / 4;
    for (let at = 0; found === count && at < count; at++) cells[at] = words.getUint32(4 * at, true);
  }
  if (found !== count) throw bad(`its data holds ${found} cells, and should hold ${count}`);
  return cells;
}
