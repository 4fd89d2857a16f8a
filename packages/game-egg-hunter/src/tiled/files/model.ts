import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import { Refusal } from "../findings.js";

// Tiled's JSON format, as far as it matters here. XML is put in the same shape before it is checked.

const text = z.optional(z.string());
const number = z.optional(z.number());
const flag = z.optional(z.boolean());
const natural = z.int().check(z.gte(0));
const count = z.optional(natural);
const present = z.optional(z.unknown());
/** Their items are checked one by one, where their place is known. */
const items = z.optional(z.custom<unknown[]>(Array.isArray, "expected a list"));

/** Before Tiled 1.2, JSON had an object where it now has a list. */
function listOr(item: (key: string, value: unknown) => object): z.ZodMiniTransform {
  return z.transform((given) =>
    given && typeof given === "object" && !Array.isArray(given)
      ? Object.entries(given).map(([key, value]) => item(key, value))
      : given,
  );
}

const property = z.object({ name: z.string(), type: text, value: present });
const described = {
  class: text,
  /** XML elements that this release does not know. */
  unknown: z.optional(z.array(z.string())),
  /** The same for attributes. See `part`. */
  unread: z.optional(z.array(z.string())),
  properties: z.optional(
    z.pipe(
      listOr((name, value) => ({ name, value })),
      z.array(property),
    ),
  ),
};
const data = z.optional(
  z.custom<string | unknown[]>((given) => typeof given === "string" || Array.isArray(given), "expected text or a list"),
);

/** What Tiled notes for itself, in a map and in a tileset's file. */
const BOOKKEEPING = ["type", "version", "tiledversion", "editorsettings"];
/** These do nothing in an orthogonal map. */
const OTHER_GRIDS = ["hexsidelength", "staggeraxis", "staggerindex", "skewx", "skewy"];
const IMAGE_SIZE = ["imagewidth", "imageheight"];

/** Tiled writes most attributes even when they are unset, and a later release will do so with its new ones. */
const isUnset = (value: unknown): boolean =>
  !value || value === "0" || value === "false" || (typeof value === "object" && Object.keys(value).length === 0);

/**
 * A map, a tileset, a tile, a layer or an object. Each attribute is in its `shape`, or is `harmless` to drop, or is
 * listed in `unread` for a warning: so none goes in silence for being forgotten here.
 */
function part<Shape extends z.core.$ZodLooseShape>(
  harmless: readonly string[],
  shape: Shape,
): z.ZodMiniPipe<z.ZodMiniTransform, z.ZodMiniObject<typeof described & Shape>> {
  const whole = { ...described, ...shape };
  const known = new Set([...Object.keys(whole), ...harmless, "propertytypes"]);
  const withUnread = (given: unknown): unknown => {
    if (!given || typeof given !== "object" || Array.isArray(given)) return given;
    const isUnread = (name: string): boolean =>
      !known.has(name) && !/^(?:xmlns|xsi:)/.test(name) && !isUnset(Reflect.get(given, name));
    return { ...given, unread: Object.keys(given).filter(isUnread) };
  };
  return z.pipe(z.transform(withUnread), z.object(whole));
}

const tile = part(IMAGE_SIZE, {
  id: natural,
  type: text,
  image: text,
  x: count,
  y: count,
  width: count,
  height: count,
  animation: items,
  objectgroup: present,
  terrain: present,
  probability: number,
});

export const SHAPES = {
  map: part([...BOOKKEEPING, ...OTHER_GRIDS, "compressionlevel", "nextlayerid", "nextobjectid"], {
    orientation: text,
    width: count,
    height: count,
    tilewidth: natural,
    tileheight: natural,
    infinite: flag,
    backgroundcolor: text,
    renderorder: text,
    parallaxoriginx: present,
    parallaxoriginy: present,
    layers: items,
    tilesets: items,
  }),
  reference: z.object({ firstgid: z.int().check(z.gte(1)), source: text }),
  // Its background colour is only that of Tiled's panel.
  tileset: part(
    [...BOOKKEEPING, ...IMAGE_SIZE, "firstgid", "source", "tilecount", "tilepropertytypes", "backgroundcolor"],
    {
      name: text,
      tilewidth: natural,
      tileheight: natural,
      margin: count,
      spacing: count,
      columns: count,
      image: text,
      transparentcolor: text,
      objectalignment: text,
      tilerendersize: text,
      fillmode: present,
      grid: present,
      transformations: present,
      tileoffset: z.optional(z.object({ x: number, y: number })),
      wangsets: items,
      terrains: items,
      tileproperties: z.optional(z.record(z.string(), z.record(z.string(), z.unknown()))),
      tiles: z.optional(
        z.pipe(
          listOr((id, value) => ({ ...Object(value), id: Number(id) })),
          z.array(tile),
        ),
      ),
    },
  ),
  // The colour is that of its objects' outlines.
  layer: part(["id", "locked", "color", "startx", "starty"], {
    type: z.string(),
    name: text,
    visible: flag,
    opacity: number,
    tintcolor: text,
    mode: text,
    draworder: present,
    x: z.optional(z.int()),
    y: z.optional(z.int()),
    offsetx: number,
    offsety: number,
    parallaxx: number,
    parallaxy: number,
    width: count,
    height: count,
    encoding: text,
    compression: text,
    data,
    chunks: z.optional(z.array(z.object({ x: z.int(), y: z.int(), width: natural, height: natural, data }))),
    image: text,
    objects: items,
    layers: items,
  }),
  object: part([], {
    id: number,
    name: text,
    type: text,
    gid: z.optional(natural.check(z.lte(0xffffffff))),
    template: text,
    x: number,
    y: number,
    width: number,
    height: number,
    rotation: number,
    opacity: number,
    visible: flag,
  }),
};

export type Property = z.infer<typeof property>;
export type TiledTile = z.infer<typeof tile>;
export type TiledMap = z.infer<typeof SHAPES.map>;
export type TiledTileset = z.infer<typeof SHAPES.tileset>;
export type TiledLayer = z.infer<typeof SHAPES.layer>;
export type TiledObject = z.infer<typeof SHAPES.object>;

const error = english().localeError;

export function checked<Value>(shape: z.ZodMiniType<Value>, given: unknown, place: string): Value {
  const result = shape.safeParse(given, { error });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const at = issue?.path.length ? `, at ${issue.path.join(".").slice(0, 100)}` : "";
  throw new Refusal("bad-value", `${place}${at}: ${issue?.message}`);
}
