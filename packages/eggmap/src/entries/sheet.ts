import { Unzlib } from "fflate";
import { crc32 } from "../archive/crc.js";
import { SLICE } from "../archive/unpack.js";
import { Damage } from "../damage.js";
import { ENTRY, MAX_SHEET_PIXELS, viewOf } from "../model.js";
import type { ElementTable } from "./elements.js";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** By colour type. */
const BIT_DEPTHS: Record<number, number[]> = {
  0: [1, 2, 4, 8, 16],
  2: [8, 16],
  3: [1, 2, 4, 8],
  4: [8, 16],
  6: [8, 16],
};
const CHANNELS: Record<number, number> = { 2: 3, 4: 2, 6: 4 };

/** A pass over the image: its first column and row, and its steps across and down. */
type Pass = readonly [number, number, number, number];
const WHOLE: readonly Pass[] = [[0, 0, 1, 1]];
const INTERLACED: readonly Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** Stops as soon as there is too much, so that a small file cannot make a reader of the pixels unpack gigabytes. */
function inflatesTo(chunks: readonly Uint8Array[], expected: number): boolean {
  let length = 0;
  const inflater = new Unzlib((piece) => {
    length += piece.length;
  });
  try {
    for (const chunk of chunks) {
      for (let at = 0; at < chunk.length && length <= expected; at += SLICE)
        inflater.push(chunk.subarray(at, at + SLICE));
    }
    inflater.push(new Uint8Array(), true);
  } catch {
    return false;
  }
  return length === expected;
}

/** Checks that the sheet is a whole PNG with a tile for each element. Its pixels are counted, and not kept. */
export function checkSheet(bytes: Uint8Array, table: ElementTable | undefined): void {
  const bad = (at: number, cause: string): Damage => new Damage("bad-image", `${ENTRY.sheet}, byte ${at}: ${cause}`);
  if (SIGNATURE.some((byte, at) => bytes[at] !== byte)) throw bad(0, "it should start as a PNG does, and does not");

  const data = viewOf(bytes);
  const chunks = new Set<string>();
  const packed: Uint8Array[] = [];
  for (let at = SIGNATURE.length; !chunks.has("IEND"); ) {
    const end = at + 8 + (at + 4 <= bytes.length ? data.getUint32(at) : 0);
    if (end + 4 > bytes.length) throw bad(bytes.length, "the image is cut short, and should end with an IEND chunk");
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (crc32(bytes.subarray(at + 4, end)) !== data.getUint32(end))
      throw bad(at, `the checksum of its ${type} chunk is wrong`);
    if (chunks.size === 0 && (type !== "IHDR" || end !== 29)) throw bad(at, "its first chunk should be a header");
    if (type === "IDAT") packed.push(bytes.subarray(at + 8, end));
    chunks.add(type);
    at = end + 4;
  }
  const [width, height, colourType] = [data.getUint32(16), data.getUint32(20), data.getUint8(25)];
  if (width * height === 0 || !BIT_DEPTHS[colourType]?.includes(data.getUint8(24)))
    throw bad(16, "its header describes no image");
  if (!chunks.has("IDAT") || (colourType === 3 && !chunks.has("PLTE")))
    throw bad(33, "it should hold pixels, and holds none");
  if (width * height > MAX_SHEET_PIXELS) {
    throw new Damage(
      "image-too-large",
      `${ENTRY.sheet}: it is ${width} x ${height}, past the limit of ${MAX_SHEET_PIXELS} pixels`,
    );
  }
  const bits = data.getUint8(24) * (CHANNELS[colourType] ?? 1);
  const expected = (data.getUint8(28) === 0 ? WHOLE : INTERLACED).reduce((sum, [left, top, across, down]) => {
    const columns = Math.ceil((width - left) / across);
    // Each row of a pass starts with a filter's byte.
    return columns > 0 ? sum + Math.ceil((height - top) / down) * (1 + Math.ceil((columns * bits) / 8)) : sum;
  }, 0);
  if (!inflatesTo(packed, expected)) throw bad(33, `its pixels should unpack to ${expected} bytes, and do not`);
  if (!table) return;

  const { tileWidth, tileHeight, elements } = table;
  const tiles = Math.floor(width / tileWidth) * Math.floor(height / tileHeight);
  if (tiles >= elements.length) return;
  const holds = `at ${width} x ${height} it holds ${tiles} tiles of ${tileWidth} x ${tileHeight}`;
  throw new Damage(
    "image-too-small",
    `${ENTRY.sheet}: ${holds}, and should hold ${elements.length}, one for each element`,
  );
}

/** Why these bytes are no whole PNG within the limits; nothing if they are one, and so are safe for `readTiles`. */
export function sheetFault(bytes: Uint8Array): string | undefined {
  try {
    checkSheet(bytes, undefined);
    return undefined;
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    return error.message.slice(ENTRY.sheet.length + 2);
  }
}
