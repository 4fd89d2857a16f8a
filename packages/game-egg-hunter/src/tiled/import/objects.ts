import { anchorOf, checked, quoted, TILE_BITS } from "@gridcade/tilemap/internal";
import type { Findings } from "../findings.js";
import type { Patch } from "./patch.js";
import { SHAPES, type TiledLayer, type TiledMap, type TiledObject } from "./shapes.js";
import { type Tileset, tileNumbered } from "./tilesets.js";
import { readTraits } from "./traits.js";

/** The cell of its bottom left corner; or why a cell cannot hold it. */
function cellOf(object: TiledObject, map: TiledMap, tilesets: readonly Tileset[]): { x: number; y: number } | string {
  if (object.template) return `objects made from the template ${quoted(object.template)} are left out; detach them`;
  if (!object.gid) return "objects that are shapes, points or text are left out";
  const tile = tileNumbered(tilesets, object.gid & TILE_BITS);
  if (!tile) return "objects whose tile is in no tileset are left out";
  if (object.visible === false) return "hidden objects are left out";
  const { x = 0, y = 0, width, height, rotation = 0 } = object;
  if (rotation % 360 !== 0 || (width || tile.width) !== tile.width || (height || tile.height) !== tile.height)
    return "tile objects that are rotated or resized are left out";

  const anchor = anchorOf(tile.tileset.alignment);
  const [left, bottom] = [x - anchor.x * tile.width, y + (1 - anchor.y) * tile.height];
  const [column, row] = [Math.round(left / map.tilewidth), Math.round(bottom / map.tileheight)];
  const isOnGrid = Math.abs(column * map.tilewidth - left) < 0.5 && Math.abs(row * map.tileheight - bottom) < 0.5;
  return isOnGrid ? { x: column, y: row - 1 } : "tile objects off the grid are left out; use View > Snapping in Tiled";
}

/** The objects that are tiles on the grid, in the order that Tiled draws them. The others are named. */
export function tileObjects(
  layer: TiledLayer,
  place: string,
  map: TiledMap,
  tilesets: readonly Tileset[],
  findings: Findings,
): Patch[] {
  const patches = (layer.objects ?? []).flatMap((given, index): Patch[] => {
    const object = checked(SHAPES.object, given, `${place}, object ${index + 1}`);
    const { id = index + 1, name, x = 0, y = 0, gid = 0, opacity = 1 } = object;
    const detail = `object ${id}${name ? ` ${quoted(name)}` : ""} at ${Math.round(x)}, ${Math.round(y)} px`;
    const cell = cellOf(object, map, tilesets);
    if (typeof cell === "string") {
      findings.warn("object-left-out", place, cell, detail);
      return [];
    }
    const traits = readTraits({ ...object, class: object.class || object.type }, { place, detail }, findings);
    if (name) findings.warn("property-left-out", place, "objects become tiles, and their names are left out", detail);
    if (opacity !== 1) findings.warn("effect-left-out", place, `its opacity of ${opacity} is left out`, detail);
    return [{ ...cell, width: 1, height: 1, cells: Uint32Array.of(gid), traits }];
  });
  return layer.draworder === "index" ? patches : patches.sort((a, b) => a.y - b.y);
}
