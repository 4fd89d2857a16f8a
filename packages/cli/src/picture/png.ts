import { Readable } from "node:stream";
import { crc32, createDeflate } from "node:zlib";
import type { Bitmap, Size } from "./bitmap.js";

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
/** 8 bits a channel, RGBA, deflate, the usual filters, no interlacing. */
const FORMAT = Uint8Array.of(8, 6, 0, 0, 0);

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

export function chunk(type: string, parts: readonly Uint8Array[]): Uint8Array[] {
  const checked = [Buffer.from(type), ...parts];
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  return [uint32(length), ...checked, uint32(checked.reduce((crc, part) => crc32(part, crc), 0))];
}

/** Each row follows a 0, for no filter: tiles repeat along a row, and deflate finds that unaided. */
function* scanlines(bands: Iterable<Bitmap>): Generator<Uint8Array> {
  for (const { width, height, pixels } of bands) {
    const stride = 4 * width;
    const lines = new Uint8Array((stride + 1) * height);
    for (let row = 0; row < height; row++)
      lines.set(pixels.subarray(row * stride, (row + 1) * stride), row * (stride + 1) + 1);
    yield lines;
  }
}

/**
 * A PNG from its bands, top first; none if it passes `maxBytes`. fast-png wants all the pixels at once, and a
 * 200 x 200 map has 655 MB of them.
 */
export async function encodePng(size: Size, bands: Iterable<Bitmap>, maxBytes: number): Promise<Buffer | undefined> {
  const deflate = createDeflate({ level: 6, chunkSize: 1 << 20 });
  const source = Readable.from(scanlines(bands), { highWaterMark: 1 });
  source.on("error", (error) => deflate.destroy(error)).pipe(deflate);
  const packed: Buffer[] = [];
  let length = 0;
  for await (const part of deflate) {
    packed.push(part);
    length += part.length;
    if (length <= maxBytes) continue;
    source.destroy();
    return undefined;
  }
  const header = chunk("IHDR", [uint32(size.width), uint32(size.height), FORMAT]);
  return Buffer.concat([SIGNATURE, ...header, ...chunk("IDAT", packed), ...chunk("IEND", [])]);
}
