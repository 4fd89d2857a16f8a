import { crc32 } from "@exodus/bytes/crc.js";
import { Inflater } from "../archive/inflate.js";
import { Damage } from "../damage.js";
import { ENTRY, MAX_SHEET_PIXELS, viewOf } from "../model.js";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const CHUNK = { IHDR: 0x49484452, PLTE: 0x504c5445, tRNS: 0x74524e53, IDAT: 0x49444154, IEND: 0x49454e44 };
/** In the type of a chunk that an image can be shown without: its first letter is in lower case. */
const ANCILLARY = 0x20000000;
export const INDEXED = 3;
/** By colour type. */
const BIT_DEPTHS: Record<number, number[]> = {
  0: [1, 2, 4, 8, 16],
  2: [8, 16],
  3: [1, 2, 4, 8],
  4: [8, 16],
  6: [8, 16],
};
const CHANNELS: Record<number, number> = { 2: 3, 4: 2, 6: 4 };

const WHOLE = [[0, 0, 1, 1]] as const;
const INTERLACED = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const;

/** A pass over the image: its first column and row, and its steps across and down. */
export interface Pass {
  readonly left: number;
  readonly top: number;
  readonly across: number;
  readonly down: number;
  readonly rows: number;
  /** Not counting the filter's byte, with which each row starts. */
  readonly rowBytes: number;
}

/** All that bears on a PNG's pixels. Its other chunks, such as a colour profile, are never unpacked. */
export interface Png {
  readonly width: number;
  readonly height: number;
  readonly colourType: number;
  readonly depth: number;
  readonly channels: number;
  readonly palette?: Uint8Array;
  readonly transparency?: Uint8Array;
  readonly passes: readonly Pass[];
  /** Of all the rows of all the passes. */
  readonly size: number;
  /** Those rows, a chunk at a time. It throws `BadStream`. */
  inflate(): Generator<Uint8Array, void>;
}

export function badImage(at: number, cause: string): Damage {
  return new Damage("bad-image", `${ENTRY.sheet}, byte ${at}: ${cause}`);
}

/** As its header says, which is not checked. */
export function sizeOfPng(bytes: Uint8Array): { width: number; height: number } {
  return { width: viewOf(bytes).getUint32(16), height: viewOf(bytes).getUint32(20) };
}

function isIntact(data: DataView, at: number, end: number): boolean {
  return crc32(new Uint8Array(data.buffer, data.byteOffset + at + 4, end - at - 4)) === data.getUint32(end);
}

/** Checks the chunks and the header, and passes over a damaged ancillary chunk. Nothing is inflated yet. */
export function openPng(bytes: Uint8Array): Png {
  if (SIGNATURE.some((byte, at) => bytes[at] !== byte))
    throw badImage(0, "it should start as a PNG does, and does not");

  const data = viewOf(bytes);
  let palette: Uint8Array | undefined;
  let transparency: Uint8Array | undefined;
  let hasPixels = false;
  for (let at = SIGNATURE.length, type = 0; type !== CHUNK.IEND; ) {
    const end = at + 8 + (at + 4 <= bytes.length ? data.getUint32(at) : 0);
    if (end + 4 > bytes.length)
      throw badImage(bytes.length, "the image is cut short, and should end with an IEND chunk");
    type = data.getUint32(at + 4);
    if (!(type & ANCILLARY) && !isIntact(data, at, end))
      throw badImage(
        at,
        `the checksum of its ${String.fromCharCode(...bytes.subarray(at + 4, at + 8))} chunk is wrong`,
      );
    if (at === SIGNATURE.length && (type !== CHUNK.IHDR || end !== 29))
      throw badImage(at, "its first chunk should be a header");
    if (type === CHUNK.PLTE) palette ??= bytes.subarray(at + 8, end);
    if (type === CHUNK.tRNS && isIntact(data, at, end)) transparency ??= bytes.subarray(at + 8, end);
    hasPixels ||= type === CHUNK.IDAT;
    at = end + 4;
  }
  const { width, height } = sizeOfPng(bytes);
  const [depth, colourType] = [data.getUint8(24), data.getUint8(25)];
  if (width * height === 0 || !BIT_DEPTHS[colourType]?.includes(depth))
    throw badImage(16, "its header describes no image");
  if (!hasPixels || (colourType === INDEXED && !palette)) throw badImage(33, "it should hold pixels, and holds none");
  if (width * height > MAX_SHEET_PIXELS) {
    throw new Damage(
      "image-too-large",
      `${ENTRY.sheet}: it is ${width} x ${height}, past the limit of ${MAX_SHEET_PIXELS} pixels`,
    );
  }

  const channels = CHANNELS[colourType] ?? 1;
  const passes = (data.getUint8(28) === 0 ? WHOLE : INTERLACED)
    .map(([left, top, across, down]): Pass => {
      const rowBytes = Math.ceil((Math.ceil((width - left) / across) * channels * depth) / 8);
      return { left, top, across, down, rows: Math.ceil((height - top) / down), rowBytes };
    })
    .filter(({ rows, rowBytes }) => rows > 0 && rowBytes > 0);
  const size = passes.reduce((sum, { rows, rowBytes }) => sum + rows * (1 + rowBytes), 0);
  const inflate = (): Generator<Uint8Array, void> => new Inflater().inflate(packedPixels(bytes), size, "zlib");
  return { width, height, colourType, depth, channels, palette, transparency, passes, size, inflate };
}

function* packedPixels(bytes: Uint8Array): Generator<Uint8Array> {
  const data = viewOf(bytes);
  for (let at = SIGNATURE.length; data.getUint32(at + 4) !== CHUNK.IEND; ) {
    const length = data.getUint32(at);
    if (length > 0 && data.getUint32(at + 4) === CHUNK.IDAT) yield bytes.subarray(at + 8, at + 8 + length);
    at += 12 + length;
  }
}
