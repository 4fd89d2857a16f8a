import type { EggMap } from "@gridcade/eggmap";

type Grid = Pick<EggMap, "width" | "layers" | "tileWidth" | "tileHeight">;

export interface MiniatureOptions {
  /** The cells to paint. */
  readonly area: { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
  /** A cell's side, in pixels. */
  readonly side: number;
  /** By Z-index, from 0 to 1; 1 by default. */
  readonly opacities?: readonly number[];
}

interface Reduced {
  /** RGBA, one number a pixel. */
  readonly pixels: Uint32Array;
  readonly opaque: boolean;
}

const reductions = new WeakMap<Uint8Array, Reduced[]>();

/**
 * Part of a map as RGBA, for where its cells are too many or too small to be drawn one by one. `tiles` are the
 * elements' pictures; one that has none is left out.
 */
export function paintMiniature(
  map: Grid,
  tiles: readonly (Uint8Array | undefined)[],
  { area, side, opacities = [] }: MiniatureOptions,
): Uint8ClampedArray<ArrayBuffer> {
  const pitch = area.width * side;
  const target = new Uint32Array(pitch * area.height * side);
  const known: (Reduced | undefined)[] = new Array(tiles.length);
  for (const [z, cells] of map.layers.entries()) {
    const opacity = Math.round(256 * (opacities[z] ?? 1));
    if (opacity === 0) continue;
    for (let y = 0; y < area.height; y++) {
      const row = (area.y + y) * map.width + area.x;
      for (let x = 0; x < area.width; x++) {
        const element = cells[row + x] as number;
        const tile = element < 0 ? undefined : tiles[element];
        if (!tile) continue;
        known[element] ??= reduce(tile, map, side);
        const { pixels, opaque } = known[element] as Reduced;
        const copied = opaque && opacity === 256;
        for (let line = 0, from = 0; line < side; line++) {
          const start = (y * side + line) * pitch + x * side;
          for (let at = start; at < start + side; at++, from++) {
            const pixel = pixels[from] as number;
            target[at] = copied ? pixel : over(pixel, target[at] as number, opacity);
          }
        }
      }
    }
  }
  return new Uint8ClampedArray(target.buffer);
}

/** `opacity` is out of 256. Red and blue are mixed in one multiplication. */
function over(top: number, under: number, opacity: number): number {
  const alpha = ((top >>> 24) * opacity) >> 8;
  if (alpha === 255) return top;
  if (alpha === 0) return under;
  const total = under >>> 24 === 255 ? 255 : alpha + ((under >>> 24) * (255 - alpha)) / 255;
  const share = ((alpha * 256) / total) | 0;
  const redBlue = (((top & 0xff00ff) * share + (under & 0xff00ff) * (256 - share)) >>> 8) & 0xff00ff;
  const green = (((top & 0xff00) * share + (under & 0xff00) * (256 - share)) >>> 8) & 0xff00;
  return (total << 24) | redBlue | green;
}

function reduce(tile: Uint8Array, { tileWidth, tileHeight }: Grid, side: number): Reduced {
  const bySide = reductions.get(tile) ?? [];
  reductions.set(tile, bySide);
  const kept = bySide[side];
  if (kept) return kept;

  const bytes = new Uint8ClampedArray(4 * side * side);
  const span = (at: number, length: number): [number, number] => {
    const first = Math.floor((at * length) / side);
    return [first, Math.max(first + 1, Math.floor(((at + 1) * length) / side))];
  };
  let opaque = true;
  for (let pixel = 0; pixel < side * side; pixel++) {
    const [left, right] = span(pixel % side, tileWidth);
    const [top, bottom] = span(Math.floor(pixel / side), tileHeight);
    let [red, green, blue, weight] = [0, 0, 0, 0];
    for (let y = top; y < bottom; y++) {
      for (let at = 4 * (y * tileWidth + left); at < 4 * (y * tileWidth + right); at += 4) {
        const alpha = tile[at + 3] as number;
        red += (tile[at] as number) * alpha;
        green += (tile[at + 1] as number) * alpha;
        blue += (tile[at + 2] as number) * alpha;
        weight += alpha;
      }
    }
    // At a pixel a cell, cover is exaggerated so that a thin rail still shows.
    const cover = ((side === 1 ? 2 : 1) * weight) / ((right - left) * (bottom - top));
    if (weight > 0) bytes.set([red / weight, green / weight, blue / weight, cover], 4 * pixel);
    opaque &&= bytes[4 * pixel + 3] === 255;
  }
  bySide[side] = { pixels: new Uint32Array(bytes.buffer), opaque };
  return bySide[side];
}
