import { type DecodedPng, decode, encode } from "fast-png";
import type { EggMap } from "./model.js";

type Sheet = Pick<EggMap, "sheet" | "tileWidth" | "tileHeight" | "elements">;

/**
 * Each element's picture, as RGBA row by row; none if the pixels cannot be read. Paint programs save a sheet as
 * they see fit, so every kind of PNG is, but for one that is interlaced with fewer than 8 bits a pixel.
 */
export function readTiles({ sheet, tileWidth, tileHeight, elements }: Sheet): Uint8Array[] | undefined {
  let image: DecodedPng;
  try {
    image = decode(sheet);
  } catch {
    return undefined;
  }
  const columns = Math.floor(image.width / tileWidth);
  const copyPixel = pixelCopier(image);
  const isRgba = image.channels === 4 && image.depth === 8;
  return elements.map((_, index) => {
    const tile = new Uint8Array(4 * tileWidth * tileHeight);
    const [left, top] = [(index % columns) * tileWidth, Math.floor(index / columns) * tileHeight];
    for (let y = 0, at = 0; y < tileHeight; y++) {
      const start = 4 * ((top + y) * image.width + left);
      if (isRgba) tile.set(image.data.subarray(start, start + 4 * tileWidth), 4 * y * tileWidth);
      else for (let x = 0; x < tileWidth; x++, at += 4) copyPixel(left + x, top + y, tile, at);
    }
    return tile;
  });
}

function pixelCopier(image: DecodedPng): (x: number, y: number, into: Uint8Array, at: number) => void {
  const { data, width, depth, channels, palette, transparency } = image;
  const rowBytes = Math.ceil((width * depth) / 8);
  const most = (1 << depth) - 1;
  const sample = (x: number, y: number, channel: number): number => {
    if (depth >= 8) return data[(y * width + x) * channels + channel] as number;
    return ((data[y * rowBytes + ((x * depth) >> 3)] as number) >> (8 - depth - ((x * depth) & 7))) & most;
  };
  const indexed = palette && channels === 1;
  return (x, y, into, at) => {
    if (indexed) {
      const colour = palette[sample(x, y, 0)] ?? [0, 0, 0];
      into[at + 3] = 255;
      into.set(colour, at);
      return;
    }
    let keyedOut = transparency !== undefined;
    for (let channel = 0; channel < 3; channel++) {
      const from = channels < 3 ? 0 : channel;
      const value = sample(x, y, from);
      keyedOut &&= transparency?.[from] === value;
      into[at + channel] = Math.round((value * 255) / most);
    }
    into[at + 3] = channels % 2 === 0 ? Math.round((sample(x, y, channels - 1) * 255) / most) : keyedOut ? 0 : 255;
  };
}

/** One row, exactly as wide as its tiles: the original editor assumes so when it adds a sprite. */
export function writeSheet(tiles: readonly Uint8Array[], tileWidth: number, tileHeight: number): Uint8Array {
  // A PNG cannot be empty.
  const width = Math.max(1, tiles.length * tileWidth);
  const data = new Uint8Array(4 * width * tileHeight);
  for (const [index, tile] of tiles.entries()) {
    for (let y = 0; y < tileHeight; y++) {
      data.set(tile.subarray(4 * y * tileWidth, 4 * (y + 1) * tileWidth), 4 * (y * width + index * tileWidth));
    }
  }
  return encode({ width, height: tileHeight, data, channels: 4, depth: 8 });
}
