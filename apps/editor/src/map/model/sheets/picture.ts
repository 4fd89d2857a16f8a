import type { Size } from "../area.js";

export interface Picture extends Size {
  /** RGBA, row by row. Never changed, so it can key a cache of textures. */
  readonly pixels: Uint8Array;
}

/** Enlarges with hard edges, as pixel art wants, and shrinks by averaging. */
export function scaled(picture: Picture, width: number, height: number): Uint8Array {
  const { pixels } = picture;
  if (picture.width === width && picture.height === height) return pixels;
  const result = new Uint8Array(4 * width * height);
  const span = (at: number, from: number, to: number): [number, number] => {
    const first = Math.floor((at * from) / to);
    return [first, Math.max(first + 1, Math.floor(((at + 1) * from) / to))];
  };
  for (let y = 0; y < height; y++) {
    const [top, bottom] = span(y, picture.height, height);
    for (let x = 0; x < width; x++) {
      const [left, right] = span(x, picture.width, width);
      let [red, green, blue, weight] = [0, 0, 0, 0];
      for (let row = top; row < bottom; row++) {
        for (let at = 4 * (row * picture.width + left); at < 4 * (row * picture.width + right); at += 4) {
          // By opacity, or the colour of unseen pixels would darken every edge.
          const alpha = pixels[at + 3] as number;
          red += (pixels[at] as number) * alpha;
          green += (pixels[at + 1] as number) * alpha;
          blue += (pixels[at + 2] as number) * alpha;
          weight += alpha;
        }
      }
      const mean = [red / weight, green / weight, blue / weight, weight / ((bottom - top) * (right - left))];
      if (weight > 0) result.set(mean.map(Math.round), 4 * (y * width + x));
    }
  }
  return result;
}

export function samePixels(a: Uint8Array, b: Uint8Array): boolean {
  if (a === b) return true;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return a.length === b.length;
}
