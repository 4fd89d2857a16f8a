import { MAX_MAP_CELLS } from "../limits.js";
import type { Layer, TileMap } from "../model.js";
import { checked } from "../reading/checked.js";
import type { Document } from "../reading/document.js";
import type { Place } from "../reading/place.js";
import type { Reading } from "../reading/reading.js";
import { quoted, Refusal } from "../reading/refusal.js";
import { type Area, areaOf, cornerOf, isStaggered, objectOffsetOf } from "./area.js";
import { colorOf } from "./color.js";
import { type Ungrouped, ungroup } from "./groups.js";
import { type Ground, layerCells, spendCells } from "./layer-cells.js";
import { Objects } from "./objects.js";
import { Pictures } from "./picture.js";
import { readProperties } from "./properties.js";
import { SHAPES } from "./shapes.js";
import { Tilesets } from "./tilesets.js";
import { BlockBudget } from "./unpack/stream.js";

const THE_MAP = "the map";

function checkArea({ width, height }: Area, place: Place): void {
  if (!width || !height) throw new Refusal("bad-value", "the map needs a width and a height, of 1 or more", { place });
  if (width * height > MAX_MAP_CELLS)
    throw new Refusal("past-limit", `the map spans ${width} x ${height}, past the limit of ${MAX_MAP_CELLS} cells`, {
      place,
    });
}

function readLayer(layer: Ungrouped, ground: Ground, objects: Objects, pictures: Pictures): Layer | undefined {
  const { given, base, offset, what, place } = layer;
  const { map, area, reading } = ground;
  if (given.type === "tilelayer") {
    const size = { width: area.width, height: area.height, tileWidth: map.tilewidth, tileHeight: map.tileheight };
    return { kind: "tiles", ...base, ...size, offsetX: offset.x, offsetY: offset.y, cells: layerCells(layer, ground) };
  }
  const corner = cornerOf(area, map);
  const { x, y } = given.type === "objectgroup" ? objectOffsetOf(offset, map) : offset;
  const moved = { x: x - corner.x, y: y - corner.y };
  if (given.type === "objectgroup") {
    const list = (given.objects ?? []).flatMap((object, index) => {
      const { id } = Object(object);
      const name = `${what}, object ${typeof id === "number" ? id : index + 1}`;
      return reading.attempt(() => objects.read(object, moved, name, place.at("objects", index))) ?? [];
    });
    return { kind: "objects", ...base, drawOrder: given.draworder === "index" ? "index" : "topdown", objects: list };
  }
  if (given.type === "imagelayer") {
    const image = pictures.read(given, what, place);
    // Before Tiled 0.15, x and y were its offset.
    const [offsetX, offsetY] = [moved.x + (given.x ?? 0), moved.y + (given.y ?? 0)];
    const { repeatx: repeatX = false, repeaty: repeatY = false } = given;
    return { kind: "image", ...base, ...(image && { image }), offsetX, offsetY, repeatX, repeatY };
  }
  reading.warn("unknown-left-out", `${what}: its type ${quoted(given.type)} is unknown, and it is left out`, place);
  return undefined;
}

/** A `.tmx` or a `.tmj`. */
export function readTiled({ content, place }: Document, reading: Reading): TileMap[] {
  const map = checked(SHAPES.map, content, THE_MAP, place);
  const grid = checked(SHAPES.grid, map, THE_MAP, place);
  const { orientation = "orthogonal", renderorder: renderOrder = "right-down", staggeraxis, staggerindex } = grid;
  const pictures = new Pictures(reading);
  const tilesets = new Tilesets(map.tilesets ?? [], place.at("tilesets"), reading, pictures);
  // Without a tileset, each of its tiles would be reported too.
  if (reading.failed) return [];
  const ungrouped = ungroup(map.layers ?? [], place, reading);
  const tileLayers = ungrouped.filter(({ given }) => given.type === "tilelayer");
  const area = areaOf(
    map,
    tileLayers.map(({ given }) => given),
  );
  checkArea(area, place);
  const ground = { map, area, tilesets, blocks: new BlockBudget(), reading };
  spendCells(tileLayers, ground);
  const objects = new Objects(orientation, tilesets, reading);
  const layers = ungrouped.flatMap((layer) => reading.attempt(() => readLayer(layer, ground, objects, pictures)) ?? []);

  const corner = cornerOf(area, map);
  const parallaxOriginX = (map.parallaxoriginx ?? 0) - corner.x;
  const parallaxOriginY = (map.parallaxoriginy ?? 0) - corner.y;
  const sideLength = orientation === "hexagonal" ? (map.hexsidelength ?? 0) : 0;
  return [
    {
      name: reading.name,
      type: map.class ?? "",
      orientation,
      width: area.width,
      height: area.height,
      tileWidth: map.tilewidth,
      tileHeight: map.tileheight,
      worldX: corner.x,
      worldY: corner.y,
      ...(renderOrder !== "right-down" && { renderOrder }),
      ...(map.backgroundcolor && {
        backgroundColor: colorOf(map.backgroundcolor, THE_MAP, place.at("backgroundcolor")),
      }),
      ...(parallaxOriginX !== 0 && { parallaxOriginX }),
      ...(parallaxOriginY !== 0 && { parallaxOriginY }),
      ...(isStaggered(map) && { stagger: { axis: staggeraxis ?? "y", index: staggerindex ?? "odd", sideLength } }),
      ...(orientation === "oblique" && { skew: { x: map.skewx ?? 0, y: map.skewy ?? 0 } }),
      properties: readProperties(map, THE_MAP, place, reading),
      tilesets: tilesets.known.map(({ tileset }) => tileset),
      layers,
    },
  ];
}
