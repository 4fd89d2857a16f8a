import { crc32 } from "../archive/crc.js";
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

/** Checks that the sheet is a whole PNG with a tile for each element, without inflating its pixels. */
export function checkSheet(bytes: Uint8Array, table: ElementTable | undefined): void {
  const bad = (at: number, cause: string): Damage => new Damage("bad-image", `${ENTRY.sheet}, byte ${at}: ${cause}`);
  if (SIGNATURE.some((byte, at) => bytes[at] !== byte)) throw bad(0, "it should start as a PNG does, and does not");

  const data = viewOf(bytes);
  const chunks = new Set<string>();
  for (let at = SIGNATURE.length; !chunks.has("IEND"); ) {
    const end = at + 8 + (at + 4 <= bytes.length ? data.getUint32(at) : 0);
    if (end + 4 > bytes.length) throw bad(bytes.length, "the image is cut short, and should end with an IEND chunk");
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (crc32(bytes.subarray(at + 4, end)) !== data.getUint32(end))
      throw bad(at, `the checksum of its ${type} chunk is wrong`);
    if (chunks.size === 0 && (type !== "IHDR" || end !== 29)) throw bad(at, "its first chunk should be a header");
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
