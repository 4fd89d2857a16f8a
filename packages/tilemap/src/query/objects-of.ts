import type { MapObject, TileMap } from "../model.js";
import { checkMap } from "./check-map.js";
import { objectTypeIn } from "./misspelling.js";
import { plainName } from "./names.js";

/**
 * The objects or entities of all layers, hidden ones too, bottom layer first; or only those of one type. Case, spaces,
 * `_` and `-` do not count, so "hero" finds LDtk's "Hero".
 *
 * @example const coins = objectsOf(map, "coin").map(({ x, y }) => ({ x, y }));
 */
export function objectsOf(map: TileMap, type?: string): MapObject[] {
  checkMap(map, "objectsOf");
  const objects = map.layers.flatMap((layer) => (layer.kind === "objects" ? layer.objects : []));
  if (type === undefined) return objects;
  const wanted = objectTypeIn(map)(type);
  return objects.filter((object) => plainName(object.type) === wanted);
}
