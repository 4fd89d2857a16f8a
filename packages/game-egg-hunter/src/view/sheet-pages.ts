import { type EggMap, readTiles } from "@gridcade/eggmap";
import type { Atlas, Frame } from "@gridcade/render-loop";

/** Every GPU takes this. A map's own sheet is one row, and may be far wider. */
const PAGE = 2048;
const PADDING = 4;
/** Smaller tiles are pixel art, and are enlarged with no smoothing. */
const SMOOTH_FROM = 48;

/** An atlas whose image is still RGBA pixels. */
export interface SheetPage extends Omit<Atlas, "image"> {
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
  readonly width: number;
  readonly height: number;
}

export function spriteName(land: number, element: number): string {
  return `${land}:${element}`;
}

/** Repacks a map's tiles into textures with room between them. None if its pixels are damaged. */
export function sheetPages(map: EggMap, land: number): SheetPage[] | undefined {
  const tiles = readTiles(map);
  return tiles && tilePages(tiles, map, (element) => spriteName(land, element));
}

/** Packs pictures of one size into textures, with room between them. */
export function tilePages(
  tiles: readonly Uint8Array[],
  { tileWidth, tileHeight }: Pick<EggMap, "tileWidth" | "tileHeight">,
  nameOf: (index: number) => string,
): SheetPage[] {
  const scale = Math.max(tileWidth, tileHeight) < SMOOTH_FROM ? Math.ceil(96 / Math.max(tileWidth, tileHeight)) : 1;
  const [width, height] = [tileWidth * scale, tileHeight * scale];
  // Even, so that each tile still starts on a whole pixel when the page is halved.
  const [pitchX, pitchY] = [width + 2 * PADDING + (width % 2), height + 2 * PADDING + (height % 2)];
  const columns = Math.floor(PAGE / pitchX);
  const perPage = columns * Math.floor(PAGE / pitchY);

  // The border is repeated outward, so that smoothing never mixes a neighbour in.
  const sources = (length: number, side: number): Int32Array =>
    Int32Array.from({ length }, (_, at) => Math.max(0, Math.min(side - 1, Math.floor((at - PADDING) / scale))));
  const [fromX, fromY] = [sources(pitchX, tileWidth), sources(pitchY, tileHeight)];

  const pages: SheetPage[] = [];
  for (let first = 0; first < tiles.length; first += perPage) {
    const batch = tiles.slice(first, first + perPage);
    const size = {
      width: Math.min(columns, batch.length) * pitchX,
      height: Math.ceil(batch.length / columns) * pitchY,
    };
    const pixels = new Uint8ClampedArray(4 * size.width * size.height);
    const target = new Uint32Array(pixels.buffer);
    const frames: Record<string, Frame> = {};
    for (const [slot, tile] of batch.entries()) {
      const [left, top] = [(slot % columns) * pitchX, Math.floor(slot / columns) * pitchY];
      const source = new Uint32Array(tile.buffer, tile.byteOffset, tile.length / 4);
      for (let y = 0; y < pitchY; y++) {
        const [row, sourceRow] = [(top + y) * size.width + left, (fromY[y] as number) * tileWidth];
        for (let x = 0; x < pitchX; x++) target[row + x] = source[sourceRow + (fromX[x] as number)] as number;
      }
      frames[nameOf(first + slot)] = { x: left + PADDING, y: top + PADDING, width, height };
    }
    pages.push({ pixels, ...size, frames, pixelsPerUnit: Math.max(width, height), padding: PADDING });
  }
  return pages;
}
