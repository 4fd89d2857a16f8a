import type { Layer, MapObject, ObjectLayer, TileMap } from "../model.js";
import { checkMap } from "../query/check-map.js";
import { checkedNames, layerNames, plainName } from "../query/names.js";
import { remembered } from "../query/remembered.js";
import { Brush } from "./brush.js";
import { drawImage } from "./draw-image.js";
import { drawTiles } from "./draw-tiles.js";
import type { MapSurface } from "./surface.js";

/** Which parts of a map to draw. What is hidden in the editor stays hidden. */
export interface DrawOptions {
  /** Names of layers, of their groups or of their classes; or a test. All by default. */
  readonly layers?: string | readonly string[] | ((layer: Layer) => boolean);
  /** Whether the map's own colour goes behind it. It does, unless `layers` is given. */
  readonly background?: boolean;
  /** Which tile objects: all, none, or by a test. By default those with no type, since a game draws the others. */
  readonly objects?: boolean | ((object: MapObject) => boolean);
}

const pivotY = (object: MapObject): number => object.y + (object.pivotY ?? 0);

const tileObjectsOf = remembered(({ objects, drawOrder }: ObjectLayer) => {
  const drawn = objects.filter(({ gid, visible }) => gid && visible);
  return drawOrder === "topdown" ? drawn.sort((a, b) => pivotY(a) - pivotY(b)) : drawn;
});

function drawObjects(brush: Brush, layer: ObjectLayer, choice: DrawOptions["objects"]): void {
  for (const object of tileObjectsOf(layer)) {
    if (!(typeof choice === "function" ? choice(object) : (choice ?? object.type === ""))) continue;
    const { x, y, width, height, rotation, pivotX = 0, gid = 0, opacity } = object;
    const sprite = brush.spriteOf(gid);
    const turn = rotation % 360 === 0 ? undefined : { degrees: rotation, x: x + pivotX, y: pivotY(object) };
    if (sprite) brush.tile(sprite, x, y + height, width, height, opacity, turn);
  }
}

function chosenLayers(map: TileMap, choice: DrawOptions["layers"]): readonly Layer[] {
  if (choice === undefined) return map.layers;
  if (typeof choice === "function") return map.layers.filter((layer) => choice(layer));
  const fault = (name: string): string => `drawMap: no layer of the map ${JSON.stringify(map.name)} is called ${name}`;
  const wanted = checkedNames(choice, map.layers.flatMap(layerNames), fault);
  return map.layers.filter((layer) => layerNames(layer).some((name) => wanted.includes(plainName(name))));
}

/**
 * Draws the part of an orthogonal map that the camera shows, a world unit to a pixel, on the surface's current layer.
 * The view needs the map's `atlasesOf`.
 *
 * @throws if the map has another orientation, or lacks a layer that is named
 * @example drawMap(surface, map, { layers: ["sky", "ground"] });
 */
export function drawMap(surface: MapSurface, map: TileMap, options: DrawOptions = {}): void {
  checkMap(map, "drawMap");
  if (map.orientation !== "orthogonal")
    throw new Error(
      `drawMap draws orthogonal maps only, and the map ${JSON.stringify(map.name)} is ${map.orientation}`,
    );
  if (map.backgroundColor && (options.background ?? options.layers === undefined))
    surface.rect(0, 0, map.width * map.tileWidth, map.height * map.tileHeight, map.backgroundColor);
  for (const layer of chosenLayers(map, options.layers)) {
    if (!layer.visible || layer.opacity === 0) continue;
    const brush = new Brush(surface, map, layer);
    if (layer.kind === "tiles") drawTiles(brush, map, layer);
    else if (layer.kind === "objects") drawObjects(brush, layer, options.objects);
    else drawImage(brush, map, layer);
  }
}
