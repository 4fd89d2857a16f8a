import { MAX_TILES } from "../limits.js";
import type { MapObject, Tile, Tileset } from "../model.js";
import { checked } from "../reading/checked.js";
import type { Place } from "../reading/place.js";
import type { Reading } from "../reading/reading.js";
import { Refusal } from "../reading/refusal.js";
import { objectOf, readObject } from "./object.js";
import type { Pictures, Size } from "./picture.js";
import { readProperties } from "./properties.js";
import { SHAPES, type TiledTile, type TiledTileset } from "./shapes.js";

/** By id, with the properties that JSON kept apart before Tiled 1.2. */
export function describedTiles<Described extends TiledTile>(tileset: {
  readonly tiles?: readonly Described[];
  readonly tileproperties?: TiledTileset["tileproperties"];
}): Map<number, Described | TiledTile> {
  const described = new Map<number, Described | TiledTile>(tileset.tiles?.map((tile) => [tile.id, tile]));
  for (const [key, values] of Object.entries(tileset.tileproperties ?? {})) {
    const properties = Object.entries(values).map(([name, value]) => ({ name, value }));
    described.set(Number(key), { ...described.get(Number(key)), id: Number(key), properties });
  }
  return described;
}

/** How many columns and rows of tiles an image holds. */
export function tilesAcross(image: Size, tileset: TiledTileset, what: string, place?: Place): [number, number] {
  const { tilewidth, tileheight, margin = 0, spacing = 0 } = tileset;
  if (tilewidth * tileheight === 0)
    throw new Refusal("bad-value", `${what}: its tiles are ${tilewidth} x ${tileheight}`, { place });
  const along = (length: number, side: number): number =>
    Math.max(0, Math.floor((length - margin + spacing) / (side + spacing)));
  return [along(image.width, tilewidth), along(image.height, tileheight)];
}

function impliedSize({
  columns,
  tilecount,
  tilewidth,
  tileheight,
  margin = 0,
  spacing = 0,
}: TiledTileset): Size | undefined {
  if (!columns || !tilecount) return undefined;
  const span = (count: number, side: number): number => margin + count * (side + spacing) - spacing;
  return { width: span(columns, tilewidth), height: span(Math.ceil(tilecount / columns), tileheight) };
}

function readShapes(group: unknown, what: string, place: Place, reading: Reading): MapObject[] {
  const { objects = [] } = checked(SHAPES.collision, group, what, place);
  return objects.map((given, index) => {
    const at = place.at("objects", index);
    return objectOf(readObject(given, `${what}, shape ${index + 1}`, at, reading), { x: 0, y: 0 }, at, reading);
  });
}

function readTile(given: TiledTile, what: string, place: Place, reading: Reading, pictures?: Pictures): Tile {
  const type = given.class || given.type;
  const properties = readProperties(given, what, place, reading);
  const whole = pictures?.read(given, what, place);
  const image = whole && {
    ...whole,
    x: given.x ?? 0,
    y: given.y ?? 0,
    width: given.width || whole.width,
    height: given.height || whole.height,
  };
  const frames = checked(SHAPES.animation, given.animation ?? [], `${what}, its animation`, place.at("animation"));
  const shapes = readShapes(given.objectgroup ?? {}, what, place.at("objectgroup"), reading);
  reading.spendItems(frames.length + ((type ?? "").length >> 6), place);
  return {
    ...(type && { type }),
    ...(Object.keys(properties).length > 0 && { properties }),
    ...(image && { image }),
    ...(frames.length > 0 && { animation: frames.map(({ tileid, duration }) => ({ id: tileid, duration })) }),
    ...(shapes.length > 0 && { shapes }),
  };
}

export function readTileset(
  given: TiledTileset,
  firstGid: number,
  what: string,
  place: Place,
  reading: Reading,
  pictures: Pictures,
): Tileset {
  const image = pictures.read(given, what, place, impliedSize(given));
  const [columns, rows] = image ? tilesAcross(image, given, what, place) : [0, 0];
  // Each tile's sprite is named for the image.
  reading.spendItems(Math.min(columns * rows, MAX_TILES) * ((image?.path.length ?? 0) >> 8), place);
  const indexes = new Map(given.tiles?.map(({ id }, index) => [id, index]));
  const tiles: Record<number, Tile> = {};
  let tileCount = image ? columns * rows : given.image ? (given.tilecount ?? 0) : 0;
  for (const [id, described] of describedTiles(given)) {
    reading.spendItems(1, place);
    if (!Number.isSafeInteger(id) || id < 0 || (image && id >= tileCount)) continue;
    const at = place.at("tiles", indexes.get(id) ?? "");
    const tile = readTile(described, `${what}, tile ${id}`, at, reading, given.image ? undefined : pictures);
    if (!given.image || Object.keys(tile).length > 0) tiles[id] = tile;
    tileCount = Math.max(tileCount, id + 1);
  }
  return {
    name: given.name ?? "",
    type: given.class ?? "",
    firstGid,
    tileCount,
    tileWidth: given.tilewidth,
    tileHeight: given.tileheight,
    ...(image && { image }),
    columns,
    margin: given.margin ?? 0,
    spacing: given.spacing ?? 0,
    offsetX: given.tileoffset?.x ?? 0,
    offsetY: given.tileoffset?.y ?? 0,
    ...(given.tilerendersize === "grid" && { fitsGrid: true }),
    ...(given.fillmode === "preserve-aspect-fit" && { keepsAspect: true }),
    properties: readProperties(given, what, place, reading),
    tiles,
  };
}
