import { fromBase64 } from "../reading/base64.js";
import type { Place } from "../reading/place.js";
import { quoted, Refusal } from "../reading/refusal.js";
import type { TiledLayer } from "./shapes.js";
import { inflate } from "./unpack/inflate.js";
import { BadStream, type BlockBudget, TooLong } from "./unpack/stream.js";
import { unzstd } from "./unpack/zstd/unzstd.js";

const MAX_GID = 0xffffffff;
const HINT = "in Tiled, set Map > Map Properties > Tile Layer Format to CSV or Base64 (zlib), and save again";

type Method = "zlib" | "gzip" | "zstd";
type Fault = (cause: string) => Refusal;

const wrongCount = (found: number, count: number): string => `its data holds ${found} cells, and should hold ${count}`;

function unpack(packed: Uint8Array, method: Method, count: number, blocks: BlockBudget, bad: Fault): Uint8Array {
  try {
    return method === "zstd" ? unzstd(packed, 4 * count, blocks) : inflate(packed, method, 4 * count, blocks);
  } catch (error) {
    if (!(error instanceof BadStream)) throw error;
    const cause = error instanceof TooLong ? `it holds more than its ${count} cells` : error.message;
    throw bad(`its data cannot be unpacked: ${cause}`);
  }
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
  what: string,
  blocks: BlockBudget,
  place?: Place,
): Uint32Array {
  const bad: Fault = (cause) => new Refusal("bad-layer-data", `${what}: ${cause}`, { place });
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
    if (compression !== "" && compression !== "zlib" && compression !== "gzip" && compression !== "zstd") {
      const message = `${what}: it is compressed with ${quoted(compression)}, which is not read`;
      throw new Refusal("unsupported-compression", message, { hint: HINT, place });
    }
    const packed = fromBase64(data);
    if (!packed) throw bad("its data is not base64");
    const bytes = compression ? unpack(packed, compression, count, blocks, bad) : packed;
    const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    found = bytes.length / 4;
    for (let at = 0; found === count && at < count; at++) cells[at] = words.getUint32(4 * at, true);
  }
  if (found !== count) throw bad(wrongCount(found, count));
  return cells;
}
