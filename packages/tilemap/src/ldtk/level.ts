import { MAX_CELLS, MAX_LAYERS } from "../limits.js";
import type { TileMap } from "../model.js";
import { quoted, Refusal } from "../reading/refusal.js";
import { checkLength } from "./definitions.js";
import { fieldsOf } from "./fields.js";
import { itemsOf, type Placed } from "./items.js";
import { backgroundOf, layerOf } from "./layers.js";
import type { Scope } from "./scope.js";
import { LAYER, type LayerInstance, type Level, NEIGHBOR } from "./shapes.js";

/** Each layer has a grid of its own. The map takes the one that a game is likeliest to collide with. */
function gridSizeOf(layers: readonly LayerInstance[]): number | undefined {
  const main = layers.find(({ __type }) => __type === "IntGrid") ?? layers.find(({ __type }) => __type !== "Entities");
  return (main ?? layers[0])?.__gridSize;
}

export function mapOf(level: Placed<Level>, defaultGridSize: number, scope: Scope): TileMap {
  const { value, place } = level;
  const what = `level ${quoted(value.identifier)}`;
  checkLength(value.layerInstances, MAX_LAYERS, "layers", place.at("layerInstances"));
  const instances = [...itemsOf(value.layerInstances, LAYER, `a layer of ${what}`, place.at("layerInstances"))];
  const size = gridSizeOf(instances.map((layer) => layer.value)) ?? defaultGridSize;
  const [width, height] = [Math.ceil(value.pxWid / size), Math.ceil(value.pxHei / size)];
  if (Math.max(width * height, ...instances.map((layer) => layer.value.__cWid * layer.value.__cHei)) > MAX_CELLS)
    throw new Refusal("past-limit", `${what} passes the limit of ${MAX_CELLS} cells`, { place: place.at("pxWid") });

  // LDtk lists the top layer first.
  const layers = instances.reverse().flatMap((layer) => scope.reading.attempt(() => layerOf(layer, scope)) ?? []);
  const grid = { size, offsetX: 0, offsetY: 0 };
  const properties = fieldsOf(value.fieldInstances, what, grid, scope, place.at("fieldInstances"));
  const neighbors = itemsOf(value.__neighbours, NEIGHBOR, what, place.at("__neighbours"));
  const hasParallax = layers.some((layer) => "parallaxX" in layer || "parallaxY" in layer);
  return {
    name: value.identifier,
    type: "",
    orientation: "orthogonal",
    width,
    height,
    tileWidth: size,
    tileHeight: size,
    worldX: value.worldX,
    worldY: value.worldY,
    id: value.iid,
    neighbors: Array.from(neighbors, ({ value }) => ({ id: value.levelIid, direction: value.dir })),
    ...(value.__bgColor && { backgroundColor: value.__bgColor }),
    ...(hasParallax && { parallaxOriginX: value.pxWid / 2, parallaxOriginY: value.pxHei / 2 }),
    properties,
    tilesets: scope.tilesets.all,
    layers: [...backgroundOf(level, scope), ...layers],
  };
}
