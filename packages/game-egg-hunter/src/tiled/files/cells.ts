import { BadStream, type Inflater, unwrap, WrongSize } from "@gridcade/eggmap/internal";
import { quoted, Refusal } from "../findings.js";
import { fromBase64 } from "./base64.js";
import type { TiledLayer } from "./model.js";

const MAX_GID = 0xffffffff;
const HINT = "in Tiled, set Map > Map Properties > Tile Layer Format to CSV or Base64 (zlib), and save again";

type Fault = (cause: string) => Refusal;

const wrongCount = (found: number, count: number): string => `its data holds ${found} cells, and should hold ${count}`;

function inflate(
  packed: Uint8Array,
  wrapper: "zlib" | "gzip",
  count: number,
  inflater: Inflater,
  bad: Fault,
): Uint8Array {
  let bytes: Uint8Array | undefined;
  try {
    bytes = unwrap(packed, wrapper, 4 * count, inflater);
  } catch (error) {
    if (!(error instanceof BadStream)) throw error;
    if (!(error instanceof WrongSize)) throw bad(`its data cannot be unpacked: ${error.message}`);
    if (error.held < 4 * count) throw bad(wrongCount(error.held / 4, count));
    throw bad(`its data cannot be unpacked: it holds more than its ${count} cells`);
  }
  if (!bytes) throw bad("the checksum of its data is wrong");
  return bytes;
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
  inflater: Inflater,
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
    if (compression !== "" && compression !== "zlib" && compression !== "gzip") {
      const name = compression === "zstd" ? "Zstandard (zstd)" : quoted(compression);
      throw new Refusal("unsupported-compression", `${place}: it is compressed with ${name}, which is not read`, {
        hint: HINT,
      });
    }
    const packed = fromBase64(data);
    if (!packed) throw bad("its data is not base64");
    const bytes = compression ? inflate(packed, compression, count, inflater, bad) : packed;
    const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    found = bytes.length / 4;
    for (let at = 0; found === count && at < count; at++) cells[at] = words.getUint32(4 * at, true);
  }
  if (found !== count) throw bad(wrongCount(found, count));
  return cells;
}
