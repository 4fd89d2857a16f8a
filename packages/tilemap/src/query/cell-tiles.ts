import type { MapObject, Properties, TileLayer, TileMap } from "../model.js";
import { checkMap } from "./check-map.js";
import { cellNameIn } from "./misspelling.js";
import { layerNames, plainName, trueNames } from "./names.js";
import { remembered, rememberedBy } from "./remembered.js";
import { tileOf } from "./tiles.js";

/** A tile or an IntGrid value that is in a cell. */
export interface CellTile {
  readonly layer: TileLayer;
  /** A tile's, with its flips; 0 for an IntGrid value. */
  readonly gid: number;
  /** An IntGrid value; 0 for a tile. */
  readonly value: number;
  /** A tile's class, or a value's identifier. */
  readonly type: string;
  readonly properties: Properties;
  /** A tile's collision shapes, from its top-left corner and before any flip. */
  readonly shapes: readonly MapObject[];
}

/** With the plain forms of all that it is called. */
export interface NamedTile {
  readonly tile: CellTile;
  readonly names: ReadonlySet<string>;
}

type Visit = (found: NamedTile) => void;

function named(tile: CellTile, names: readonly string[]): NamedTile {
  return { tile, names: new Set([tile.type, ...trueNames(tile.properties), ...names].filter(Boolean).map(plainName)) };
}

/** Gives what visits a layer's content under the centre of one of the map's cells. */
function finderOf(map: TileMap, layer: TileLayer): (column: number, row: number, visit: Visit) => void {
  const { width, height, tileWidth, tileHeight, offsetX, offsetY, cells, intGrid } = layer;
  const ofLayer = layerNames(layer);
  const ofGid = rememberedBy((gid: number) => {
    const found = tileOf(map, gid);
    const { type = "", properties = {}, shapes = [] } = found?.tileset.tiles[found.id] ?? {};
    // An IntGrid's own tiles are its looks, which also spread over its empty cells.
    return named({ layer, gid, value: 0, type, properties, shapes }, intGrid ? [] : ofLayer);
  });
  const ofValue = rememberedBy((value: number) => {
    const { name = "", group = "" } = intGrid?.values.find((other) => other.value === value) ?? {};
    return named({ layer, gid: 0, value, type: name, properties: {}, shapes: [] }, [group, ...ofLayer]);
  });
  const cellAt = (x: number, y: number): number => {
    const [column, row] = [Math.floor(x / tileWidth), Math.floor(y / tileHeight)];
    return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : -1;
  };
  const stacks = new Map<number, number[]>();
  for (const [x, y, gid] of layer.placed ?? []) {
    const at = cellAt(x + tileWidth / 2, y + tileHeight / 2);
    if (!stacks.get(at)?.push(gid)) stacks.set(at, [gid]);
  }
  // On other grids an offset is not along the rows and columns, and only raises a layer's picture.
  const [shiftX, shiftY] = map.orientation === "orthogonal" ? [offsetX, offsetY] : [0, 0];
  return (column, row, visit) => {
    const at = cellAt((column + 0.5) * map.tileWidth - shiftX, (row + 0.5) * map.tileHeight - shiftY);
    if (at < 0) return;
    const value = intGrid?.cells[at];
    if (value) visit(ofValue(value));
    const gid = cells[at];
    if (gid) visit(ofGid(gid));
    if (stacks.size > 0) for (const stacked of stacks.get(at) ?? []) visit(ofGid(stacked));
  };
}

/** One for each tile layer, bottom first. */
export const findersOf = remembered((map: TileMap) =>
  map.layers.flatMap((layer) => (layer.kind === "tiles" ? [finderOf(map, layer)] : [])),
);

function foundAt(map: TileMap, column: number, row: number): NamedTile[] {
  const found: NamedTile[] = [];
  if (column >= 0 && column < map.width && row >= 0 && row < map.height)
    for (const find of findersOf(map)) find(Math.floor(column), Math.floor(row), (each) => found.push(each));
  return found;
}

/** The tiles and IntGrid values in a cell, bottom first, hidden layers too. A fraction stands for the cell it is in. */
export function tilesAt(map: TileMap, column: number, row: number): CellTile[] {
  checkMap(map, "tilesAt");
  return foundAt(map, column, row).map(({ tile }) => tile);
}

/**
 * Whether a cell holds something of that name, in the sense of `gridOf`. A name that the map lacks is in no cell.
 *
 * @example if (hasAt(map, hero.x / map.tileWidth, hero.y / map.tileHeight, "spikes")) hurt(hero);
 */
export function hasAt(map: TileMap, column: number, row: number, name: string): boolean {
  checkMap(map, "hasAt");
  const wanted = cellNameIn(map)(name);
  return foundAt(map, column, row).some(({ names }) => names.has(wanted));
}
