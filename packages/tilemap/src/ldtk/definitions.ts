import { MAX_LAYERS, MAX_TILESETS } from "../limits.js";
import type { TileLayer } from "../model.js";
import { TILE_BITS } from "../reading/gid.js";
import type { Place } from "../reading/place.js";
import { Refusal } from "../reading/refusal.js";
import { itemsOf, type Placed } from "./items.js";
import {
  ENTITY_DEFINITION,
  type EntityDefinition,
  INT_GRID_GROUP,
  INT_GRID_VALUE,
  LAYER_DEFINITION,
  type LayerDefinition,
  TILESET,
  type TilesetDefinition,
} from "./shapes.js";

type IntGridValues = NonNullable<TileLayer["intGrid"]>["values"];

/** A project's `defs`, by uid. */
export interface Definitions {
  readonly tilesets: ReadonlyMap<number, Placed<TilesetDefinition> & { readonly firstGid: number }>;
  readonly layers: ReadonlyMap<number, LayerDefinition & { readonly values: IntGridValues }>;
  readonly entities: ReadonlyMap<number, EntityDefinition>;
  /** The first gid that no tileset of the project has. */
  readonly freeGid: number;
}

function valuesOf({ intGridValues, intGridValuesGroups }: LayerDefinition, place: Place): IntGridValues {
  const groups = itemsOf(intGridValuesGroups, INT_GRID_GROUP, "an IntGrid group", place.at("intGridValuesGroups"));
  const groupNames = new Map(Array.from(groups, ({ value }) => [value.uid, value.identifier]));
  return Array.from(itemsOf(intGridValues, INT_GRID_VALUE, "an IntGrid value", place.at("intGridValues")))
    .map(({ value: { value, identifier, color, groupUid } }) => {
      const group = groupNames.get(groupUid ?? 0);
      return { value, name: identifier ?? "", color, ...(group && { group }) };
    })
    .sort((a, b) => a.value - b.value);
}

export function checkLength(list: readonly unknown[], limit: number, what: string, place: Place): void {
  if (list.length > limit)
    throw new Refusal("past-limit", `there are more than the limit of ${limit} ${what}`, { place });
}

/** Gids are counted over the whole project, so that a tile has the same one in every level. */
export function definitionsOf(
  defs: Record<"layers" | "entities" | "tilesets", readonly unknown[]>,
  place: Place,
): Definitions {
  checkLength(defs.tilesets, MAX_TILESETS, "tilesets", place.at("tilesets"));
  checkLength(defs.layers, MAX_LAYERS, "layers", place.at("layers"));
  let freeGid = 1;
  const tilesets = Array.from(itemsOf(defs.tilesets, TILESET, "a tileset", place.at("tilesets")), (tileset) => {
    const firstGid = freeGid;
    freeGid += tileset.value.__cWid * tileset.value.__cHei;
    // The other half is left for the rectangles that entities show.
    if (freeGid > TILE_BITS / 2)
      throw new Refusal("past-limit", "the tilesets have more tiles than can be numbered", { place: tileset.place });
    return [tileset.value.uid, { ...tileset, firstGid }] as const;
  });
  const layers = itemsOf(defs.layers, LAYER_DEFINITION, "a layer's definition", place.at("layers"));
  const entities = itemsOf(defs.entities, ENTITY_DEFINITION, "an entity's definition", place.at("entities"));
  return {
    tilesets: new Map(tilesets),
    layers: new Map(
      Array.from(layers, ({ value, place }) => [value.uid, { ...value, values: valuesOf(value, place) }]),
    ),
    entities: new Map(Array.from(entities, ({ value }) => [value.uid, value])),
    freeGid,
  };
}

/** The definition that `what` refers to at `place`. */
export function defined<Value>(byUid: ReadonlyMap<number, Value>, uid: number, what: string, place: Place): Value {
  const found = byUid.get(uid);
  if (found) return found;
  throw new Refusal("bad-value", `${what} refers to the uid ${uid}, which the project does not define`, { place });
}
