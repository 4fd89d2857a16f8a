import { encode } from "fast-png";
import { BadStream } from "./archive/inflate.js";
import { Damage } from "./damage.js";
import type { ElementTable } from "./entries/elements.js";
import { type EggMap, MAX_ELEMENTS, MAX_PORTABLE_SHEET_SIDE, MAX_SHEET_PIXELS } from "./model.js";
import { openPng, type Png } from "./png/chunks.js";
import { pixelCopier } from "./png/colours.js";
import { bytesFor, forEachRow } from "./png/rows.js";

/** For the pictures, and the two rows of the sheet that are held while they are read. */
const MAX_PICTURE_BYTES = 256 * 1024 * 1024;

/**
 * Each element's picture, as RGBA row by row, from any kind of PNG. None if the pixels cannot be read, or would take
 * more than 256 MiB.
 */
export function readTiles(
  map: Pick<EggMap, "sheet" | "tileWidth" | "tileHeight" | "elements">,
): Uint8Array[] | undefined {
  try {
    return cutTiles(openPng(map.sheet), map);
  } catch (error) {
    if (error instanceof Damage || error instanceof BadStream) return undefined;
    throw error;
  }
}

function cutTiles(png: Png, { tileWidth, tileHeight, elements }: ElementTable): Uint8Array[] | undefined {
  if (elements.length === 0) return [];
  const columns = Math.min(elements.length, Math.floor(png.width / tileWidth));
  const [width, height] = [columns * tileWidth, Math.ceil(elements.length / columns) * tileHeight];
  const tileBytes = 4 * tileWidth * tileHeight;
  if (!(height <= png.height) || elements.length * tileBytes + 2 * bytesFor(png, width) > MAX_PICTURE_BYTES)
    return undefined;

  const tiles = elements.map(() => new Uint8Array(tileBytes));
  const copyPixel = pixelCopier(png);
  // A block copy costs as much as several pixels.
  const copiesRows = png.channels === 4 && png.depth === 8 && tileWidth >= 8;
  forEachRow(png, width, height, (row, y, { left, across }) => {
    const first = Math.floor(y / tileHeight) * columns;
    const rowStart = 4 * (y % tileHeight) * tileWidth;
    for (let column = 0, index = 0; column < columns && first + column < tiles.length; column++) {
      const tile = tiles[first + column] as Uint8Array;
      const start = column * tileWidth;
      if (copiesRows && across === 1) tile.set(row.subarray(4 * start, 4 * (start + tileWidth)), rowStart);
      else
        for (let x = left + index * across - start; x < tileWidth; x += across)
          copyPixel(row, index++, tile, rowStart + 4 * x);
    }
  });
  return tiles;
}

const tilesInFullRow = (tileWidth: number): number => Math.max(1, Math.floor(MAX_PORTABLE_SHEET_SIDE / tileWidth));

/** How many elements a sheet that we write can hold. Its last row takes as many pixels as a full one. */
export function sheetCapacity(tileWidth: number, tileHeight: number): number {
  const columns = tilesInFullRow(tileWidth);
  return Math.min(MAX_ELEMENTS, columns * Math.floor(MAX_SHEET_PIXELS / (columns * tileWidth * tileHeight)));
}

/**
 * One row, exactly as wide as its tiles, since the original editor assumes so when it adds a sprite; and several when
 * that row would be too wide for the original game.
 */
export function writeSheet(
  tiles: readonly (Uint8Array | Uint8ClampedArray)[],
  tileWidth: number,
  tileHeight: number,
): Uint8Array {
  const columns = Math.min(tiles.length, tilesInFullRow(tileWidth));
  // A PNG cannot be empty.
  const [width, height] = columns
    ? [columns * tileWidth, Math.ceil(tiles.length / columns) * tileHeight]
    : [1, tileHeight];
  const data = new Uint8Array(4 * width * height);
  for (const [index, tile] of tiles.entries()) {
    const [left, top] = [(index % columns) * tileWidth, Math.floor(index / columns) * tileHeight];
    for (let y = 0; y < tileHeight; y++) {
      data.set(tile.subarray(4 * y * tileWidth, 4 * (y + 1) * tileWidth), 4 * ((top + y) * width + left));
    }
  }
  return encode({ width, height, data, channels: 4, depth: 8 });
}
