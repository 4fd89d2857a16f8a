// What is read of LDtk's JSON. All else in it is the editor's, and may be anything.
import * as z from "zod/mini";
import { MAX_PIXELS } from "../limits.js";

/** JSON does not keep -0, and a map must be the same before and after it is stored. */
const noMinusZero = z.overwrite((number: number) => number + 0);
const within = (min: number, max: number) => z.number().check(z.gte(min), z.lte(max), noMinusZero);
const whole = (min: number) => z.int().check(z.gte(min), z.lte(MAX_PIXELS), noMinusZero);
const position = within(-MAX_PIXELS, MAX_PIXELS);
const share = z._default(within(0, 1), 1);
const color = z.string().check(z.regex(/^#[\da-f]{6}$/i), z.toLowerCase());
const point = z.tuple([position, position]);

/** Its items are checked one at a time: zod would keep an issue for each of a million wrong ones. */
const list = z.custom<readonly unknown[]>(Array.isArray, "Invalid input: expected array");
const optionalList = z._default(list, []);

export const TEXT = z.string();
export const WHOLE = whole(0);

export const PROJECT = z.object({
  defs: z.object({ layers: optionalList, entities: optionalList, tilesets: optionalList }),
  defaultGridSize: z._default(whole(1), 16),
  worldLayout: z.nullish(z.string()),
  levels: optionalList,
  worlds: optionalList,
});

export const WORLD = z.object({ identifier: z.string(), worldLayout: z.nullish(z.string()), levels: list });

export const TILESET = z.object({
  uid: z.int(),
  identifier: z.string(),
  relPath: z.nullish(z.string()),
  pxWid: whole(0),
  pxHei: whole(0),
  __cWid: whole(0),
  __cHei: whole(0),
  tileGridSize: whole(1),
  spacing: z._default(whole(0), 0),
  padding: z._default(whole(0), 0),
  enumTags: optionalList,
  customData: optionalList,
});
export const ENUM_TAG = z.object({ enumValueId: z.string(), tileIds: list });
export const CUSTOM_DATA = z.object({ tileId: whole(0), data: z.string() });
export const TILE_RECT = z.object({ tilesetUid: z.int(), x: whole(0), y: whole(0), w: whole(1), h: whole(1) });

export const LAYER_DEFINITION = z.object({
  uid: z.int(),
  parallaxFactorX: z._default(position, 0),
  parallaxFactorY: z._default(position, 0),
  tilePivotX: z._default(within(0, 1), 0),
  tilePivotY: z._default(within(0, 1), 0),
  intGridValues: optionalList,
  intGridValuesGroups: optionalList,
});
export const INT_GRID_VALUE = z.object({
  value: whole(1),
  identifier: z.nullish(z.string()),
  color,
  groupUid: z.nullish(z.int()),
});
export const INT_GRID_GROUP = z.object({ uid: z.int(), identifier: z.nullish(z.string()) });

export const ENTITY_DEFINITION = z.object({
  uid: z.int(),
  renderMode: z.nullish(z.string()),
  tileRenderMode: z._default(z.string(), "FitInside"),
  tileOpacity: share,
});

export const LEVEL_STUB = z.object({ identifier: z.string(), externalRelPath: z.nullish(z.string()) });
export const LEVEL = z.object({
  identifier: z.string(),
  iid: z.string(),
  pxWid: whole(1),
  pxHei: whole(1),
  worldX: z._default(position, 0),
  worldY: z._default(position, 0),
  __bgColor: z.nullish(color),
  bgRelPath: z.nullish(z.string()),
  bgPos: z.nullish(z.string()),
  __bgPos: z.nullish(
    z.object({
      topLeftPx: point,
      scale: z.tuple([within(0, MAX_PIXELS), within(0, MAX_PIXELS)]),
      cropRect: z.tuple([position, position, within(0, MAX_PIXELS), within(0, MAX_PIXELS)]),
    }),
  ),
  __neighbours: optionalList,
  fieldInstances: optionalList,
  layerInstances: list,
});
export const NEIGHBOR = z.object({ levelIid: z.string(), dir: z.string() });

export const LAYER = z.object({
  __identifier: z.string(),
  __type: z.enum(["IntGrid", "Entities", "Tiles", "AutoLayer"]),
  __cWid: whole(0),
  __cHei: whole(0),
  __gridSize: whole(1),
  __opacity: share,
  __pxTotalOffsetX: z._default(position, 0),
  __pxTotalOffsetY: z._default(position, 0),
  __tilesetDefUid: z.nullish(z.int()),
  layerDefUid: z.int(),
  visible: z._default(z.boolean(), true),
  intGridCsv: optionalList,
  autoLayerTiles: optionalList,
  gridTiles: optionalList,
  entityInstances: optionalList,
});
export const TILE = z.object({ px: point, t: whole(0), f: z._default(z.literal([0, 1, 2, 3]), 0), a: share });

export const ENTITY = z.object({
  __identifier: z.string(),
  __pivot: z._default(z.tuple([within(-1000, 1000), within(-1000, 1000)]), [0, 0]),
  __tags: optionalList,
  __tile: z.nullish(TILE_RECT),
  iid: z.string(),
  defUid: z.int(),
  px: point,
  width: whole(0),
  height: whole(0),
  fieldInstances: optionalList,
});

export const FIELD = z.object({ __identifier: z.string(), __type: z.string(), __value: z.optional(z.unknown()) });
export const FIELD_VALUES = {
  list,
  number: z.number().check(noMinusZero),
  boolean: z.boolean(),
  color,
  point: z.object({ cx: position, cy: position }),
  reference: z.object({ entityIid: z.string() }),
  plain: z.union([z.string(), z.number().check(noMinusZero), z.boolean()]),
};

export type TilesetDefinition = z.infer<typeof TILESET>;
export type TileRect = z.infer<typeof TILE_RECT>;
export type LayerDefinition = z.infer<typeof LAYER_DEFINITION>;
export type EntityDefinition = z.infer<typeof ENTITY_DEFINITION>;
export type Level = z.infer<typeof LEVEL>;
export type LayerInstance = z.infer<typeof LAYER>;
