import { type Element, readTiles } from "@gridcade/eggmap";
import { MAX_ELEMENTS } from "@gridcade/eggmap/internal";
import { Refusal } from "../refusal.js";
import type { Picture } from "./picture.js";
import type { Tile } from "./tile.js";

const MOST_PIXELS = 2 ** 25;
const PLAIN: Element = { sourceSheet: 0, sourceIndex: 0, z: 1, blocking: false, type: "decor" };
/** For a tile that can be seen through: above the ground and its trails, which it would else replace, and under the player and the ducks. */
const OVER_GROUND = 3;

/** In pixels. The margin is around the whole sheet, and the spacing between tiles. */
export interface Cutting {
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly margin?: number;
  readonly spacing?: number;
}

export interface PngSheet {
  readonly columns: number;
  readonly rows: number;
  /** Row by row; none where the sheet is transparent. Each is scaled to a map's tile size when painted there. */
  readonly tiles: readonly (Tile | undefined)[];
}

/** @throws Refusal if it is no PNG, or too large. */
export function readPicture(png: Uint8Array): Picture {
  if (png.length < 24 || String.fromCharCode(...png.subarray(1, 4)) !== "PNG")
    throw new Refusal("bad-image", "this file is not a PNG");
  const header = new DataView(png.buffer, png.byteOffset);
  const [width, height] = [header.getUint32(16), header.getUint32(20)];
  if (width * height > MOST_PIXELS)
    throw new Refusal("bad-image", `this PNG is ${width} x ${height}, past the limit of ${MOST_PIXELS} pixels`);
  const pixels = readTiles({ sheet: png, tileWidth: width, tileHeight: height, elements: [PLAIN] })?.[0];
  if (!pixels) throw new Refusal("bad-image", "the pixels of this PNG cannot be read");
  return { width, height, pixels };
}

/** @throws Refusal if the grid gives no tile, or more than a map could hold. */
export function cutSheet(picture: Picture, cutting: Cutting): PngSheet {
  const { tileWidth: width, tileHeight: height, margin = 0, spacing = 0 } = cutting;
  if (![width - 1, height - 1, margin, spacing].every((value) => Number.isInteger(value) && value >= 0))
    throw new Refusal("bad-grid", "a tile's size is a whole number from 1, and the margin and spacing from 0");
  // As in Tiled, the margin on the far sides may be missing.
  const count = (length: number, side: number): number =>
    Math.max(0, Math.floor((length - margin + spacing) / (side + spacing)));
  const [columns, rows] = [count(picture.width, width), count(picture.height, height)];
  if (columns * rows === 0 || columns * rows > MAX_ELEMENTS) {
    const gives = `tiles of ${width} x ${height} cut this ${picture.width} x ${picture.height} picture in ${columns * rows}`;
    throw new Refusal("bad-grid", `${gives}, and a sheet has from 1 to ${MAX_ELEMENTS}`);
  }
  const tiles = Array.from({ length: columns * rows }, (_, index): Tile | undefined => {
    const left = margin + (index % columns) * (width + spacing);
    const top = margin + Math.floor(index / columns) * (height + spacing);
    const pixels = new Uint8Array(4 * width * height);
    for (let y = 0; y < height; y++) {
      const start = 4 * ((top + y) * picture.width + left);
      pixels.set(picture.pixels.subarray(start, start + 4 * width), 4 * y * width);
    }
    if (!pixels.some((value, at) => at % 4 === 3 && value > 0)) return undefined;
    const z = pixels.some((value, at) => at % 4 === 3 && value < 255) ? OVER_GROUND : PLAIN.z;
    return { ...PLAIN, z, sourceIndex: sourceIndexOf(pixels), width, height, pixels };
  });
  return { columns, rows, tiles };
}

/** FNV-1a of the pixels, so that the same PNG loaded another day is recognised; clear of the original's indices. */
export function sourceIndexOf(pixels: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < pixels.length; at++) hash = Math.imul(hash ^ (pixels[at] as number), 0x01000193);
  return 200_000 + (hash >>> 2);
}
