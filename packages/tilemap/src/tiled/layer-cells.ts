import { TILE_BITS } from "../reading/gid.js";
import type { Reading } from "../reading/reading.js";
import { type Area, partsOf } from "./area.js";
import { readCells } from "./cells.js";
import type { Ungrouped } from "./groups.js";
import type { TiledMap } from "./shapes.js";
import type { Tilesets } from "./tilesets.js";
import type { BlockBudget } from "./unpack/stream.js";

export interface Ground {
  readonly map: TiledMap;
  readonly area: Area;
  readonly tilesets: Tilesets;
  readonly blocks: BlockBudget;
  readonly reading: Reading;
}

/** Counts all tile layers before any is unpacked, so that a bomb is refused at once. */
export function spendCells(layers: readonly Ungrouped[], { map, area, reading }: Ground): void {
  for (const { given, what, place } of layers) {
    const stored = partsOf(given, map).reduce((sum, { width, height }) => sum + width * height, 0);
    reading.spendCells(Math.max(stored, area.width * area.height), what, place);
  }
}

/** A tile layer's gids over the map's whole area. */
export function layerCells(
  { given, what, place }: Ungrouped,
  { map, area, tilesets, blocks, reading }: Ground,
): number[] {
  const cells = new Array<number>(area.width * area.height).fill(0);
  const lost = new Map<string, { readonly first: string; count: number }>();
  let [lastKnown, isEmpty] = [0, true];
  for (const [index, { x, y, width, height, data }] of partsOf(given, map).entries()) {
    const name = given.chunks ? `${what}, the chunk at ${x}, ${y}` : what;
    const at = given.chunks ? place.at("chunks", index, "data") : place.at("data");
    readCells(data, given, width * height, name, blocks, at).forEach((gid, cell) => {
      if ((gid & TILE_BITS) === 0) return;
      const column = x + (cell % width) - area.x;
      const row = y + Math.floor(cell / width) - area.y;
      const isInside = column >= 0 && column < area.width && row >= 0 && row < area.height;
      if (isInside && (gid === lastKnown || tilesets.holding(gid))) {
        cells[row * area.width + column] = lastKnown = gid;
        isEmpty = false;
        return;
      }
      const code = isInside ? "unknown-tile" : "tile-left-out";
      const before = lost.get(code);
      if (before) before.count++;
      else {
        const cause = `tile number ${gid & TILE_BITS} is ${isInside ? "in no tileset" : "outside the map"}`;
        lost.set(code, { first: `column ${column + area.x}, row ${row + area.y}: ${cause}`, count: 1 });
      }
    });
  }
  for (const [code, { first, count }] of lost)
    reading.warn(code, `${what}, ${first}, and is left out${count > 1 ? ` with ${count - 1} more` : ""}`, place);
  return isEmpty ? [] : cells;
}
