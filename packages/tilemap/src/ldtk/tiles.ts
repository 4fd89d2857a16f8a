import type { PlacedTile, TileLayer } from "../model.js";
import { withFlips } from "../reading/gid.js";
import { quoted, Refusal } from "../reading/refusal.js";
import { itemsOf, type Placed } from "./items.js";
import type { Scope } from "./scope.js";
import { type LayerDefinition, type LayerInstance, TILE } from "./shapes.js";

/** A layer's tiles. One goes in `cells` only if it fills its cell and has none beneath it, so the order is kept. */
export function tilesOf(
  { value: layer, place }: Placed<LayerInstance>,
  { tilePivotX, tilePivotY }: LayerDefinition,
  { reading, tilesets }: Scope,
): Pick<TileLayer, "cells" | "placed"> {
  const key = layer.__type === "Tiles" ? "gridTiles" : "autoLayerTiles";
  const { __cWid: width, __cHei: height, __gridSize: size, __tilesetDefUid: uid, [key]: list } = layer;
  const what = `layer ${quoted(layer.__identifier)}`;
  const tileset = typeof uid === "number" ? tilesets.use(uid, what, place.at("__tilesetDefUid")) : undefined;
  if (list.length === 0) return { cells: [] };
  if (!tileset)
    throw new Refusal("bad-value", `${what} has tiles and no tileset`, { place: place.at("__tilesetDefUid") });
  if (!tileset.image) {
    const message = `${what} uses the tileset ${quoted(tileset.name)}, which has no picture file, so it is not drawn`;
    reading.warn("image-left-out", message, place.at("__tilesetDefUid"), "give the layer a tileset of your own");
  }

  reading.spendCells(width * height, what, place);
  const cells = new Array<number>(width * height).fill(0);
  const covered = new Uint8Array(width * height);
  const placed: PlacedTile[] = [];
  const cellAt = (column: number, row: number): number =>
    column >= 0 && column < width && row >= 0 && row < height ? row * width + column : -1;
  const spare = size - tileset.tileWidth;
  for (const tile of itemsOf(list, TILE, `a tile of ${what}`, place.at(key))) {
    const { px, t: id, f: flips, a: alpha } = tile.value;
    if (id >= tileset.tileCount) {
      const message = `${what} has the tile ${id}, and the tileset ${quoted(tileset.name)} has only ${tileset.tileCount}`;
      throw new Refusal("bad-value", message, { place: tile.place.at("t") });
    }
    const gid = withFlips(tileset.firstGid + id, (flips & 1) > 0, (flips & 2) > 0);
    const [column, row] = [px[0] / size, px[1] / size];
    const cell = spare === 0 && Number.isInteger(column) && Number.isInteger(row) ? cellAt(column, row) : -1;
    if (alpha === 1 && covered[cell] === 0) cells[cell] = gid;
    else {
      reading.spendItems(1, tile.place);
      const [x, y] = [px[0] + tilePivotX * spare, px[1] + tilePivotY * spare];
      placed.push(alpha === 1 ? [x, y, gid] : [x, y, gid, alpha]);
    }
    for (const x of [Math.floor(column), Math.ceil(column)]) {
      for (const y of [Math.floor(row), Math.ceil(row)]) covered[cellAt(x, y)] = 1;
    }
  }
  return { cells, ...(placed.length > 0 && { placed }) };
}
