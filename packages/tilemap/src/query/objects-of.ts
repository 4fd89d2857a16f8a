import type { MapObject, TileMap } from "../model.js";
import { checkMap } from "./check-map.js";

/**
 * The objects or entities of all layers, hidden ones too, bottom layer first; or only those of one type.
 *
 * @example const coins = objectsOf(map, "coin").map(({ x, y }) => ({ x, y }));
 */
export function objectsOf(map: TileMap, type?: string): MapObject[] {
  checkMap(map, "objectsOf");
  const objects = map.layers.flatMap((layer) => (layer.kind === "objects" ? layer.objects : []));
  return type === undefined ? objects : objects.filter((object) => object.type === type);
}
