import { PictureFault } from "./picture-fault.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** RGBA, row by row, with straight alpha. */
export interface Bitmap extends Size {
  readonly pixels: Uint8Array;
}

export interface Sprite extends Bitmap {
  readonly anchorX: number;
  readonly anchorY: number;
  readonly pixelsPerUnit: number;
}

/** A bitmap that is ready to be laid on another, many times. */
export interface Stamp extends Size {
  readonly words: Int32Array;
  readonly opaque: boolean;
}

/** What a sprite's colours are multiplied by: a pixel, and an opacity. */
export interface Shade {
  readonly tint: number;
  readonly alpha: number;
}

/** As a pixel. */
export const WHITE = -1;
const MOST_PIXELS = 2 ** 26;

/** @throws PictureFault if it would fill the memory. */
export function blankBitmap(width: number, height: number): Bitmap {
  if (width * height > MOST_PIXELS) {
    const message = `a part of the picture would be ${width} x ${height} px, past the limit of ${MOST_PIXELS} pixels`;
    throw new PictureFault("past-limit", message, "--max-size makes the picture smaller");
  }
  return { width, height, pixels: new Uint8Array(4 * width * height) };
}

/** The same memory, as one number a pixel, with alpha in the top byte. */
export function wordsOf({ pixels }: Bitmap): Int32Array {
  return new Int32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4);
}

export function stampOf(bitmap: Bitmap): Stamp {
  const words = wordsOf(bitmap);
  return { width: bitmap.width, height: bitmap.height, words, opaque: words.every((word) => word >>> 24 === 255) };
}

export function faded(pixel: number, opacity: number): number {
  return (Math.round((pixel >>> 24) * opacity) << 24) | (pixel & 0xffffff);
}

export function shaded(stamp: Stamp, { tint, alpha }: Shade): Stamp {
  if (tint === WHITE && alpha === 1) return stamp;
  const opacity = (alpha * (tint >>> 24)) / 255;
  const channel = (pixel: number, shift: number): number =>
    Math.round((((pixel >> shift) & 255) * ((tint >> shift) & 255)) / 255) << shift;
  const words = stamp.words.map((pixel) =>
    faded((pixel & 0xff000000) | channel(pixel, 16) | channel(pixel, 8) | channel(pixel, 0), opacity),
  );
  return { ...stamp, words, opaque: stamp.opaque && opacity === 1 };
}

/** Source-over, to the nearest of 256 levels. */
export function over(top: number, under: number): number {
  let share = top >>> 24;
  if (share === 255) return top;
  if (share === 0) return under;
  let alpha = under >>> 24;
  if (alpha !== 255) {
    const total = share + (alpha * (255 - share)) / 255;
    share = Math.round((255 * share) / total);
    alpha = Math.round(total);
  }
  // Red and blue are mixed in one multiplication; adding the high byte before the shift divides by 255.
  const redBlue = (Math.imul(top & 0xff00ff, share) + Math.imul(under & 0xff00ff, 255 - share) + 0x800080) | 0;
  const green = ((top >> 8) & 255) * share + ((under >> 8) & 255) * (255 - share) + 128;
  return (
    (alpha << 24) | (((redBlue + ((redBlue >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff) | ((green + (green >> 8)) & 0xff00)
  );
}

/** Lays a stamp with its top left on (left, top), and drops what falls outside. */
export function lay(stamp: Stamp, target: Omit<Stamp, "opaque">, left: number, top: number): void {
  const [source, into] = [stamp.words, target.words];
  const first = Math.max(0, -left);
  const length = Math.min(stamp.width, target.width - left) - first;
  const endRow = Math.min(stamp.height, target.height - top);
  // Below this length, making the view costs more than copying by hand.
  const copied = stamp.opaque && length >= 48;
  for (let row = Math.max(0, -top); row < endRow; row++) {
    const from = row * stamp.width + first;
    const to = (top + row) * target.width + left + first;
    if (copied) into.set(source.subarray(from, from + length), to);
    else for (let x = 0; x < length; x++) into[to + x] = over(source[from + x] as number, into[to + x] as number);
  }
}
