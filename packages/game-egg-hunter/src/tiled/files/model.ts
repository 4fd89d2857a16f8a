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

const tile = z.object({
  ...described,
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
  map: z.object({
    ...described,
    orientation: text,
    width: count,
    height: count,
    tilewidth: natural,
    tileheight: natural,
    infinite: flag,
    backgroundcolor: text,
    renderorder: text,
    layers: items,
    tilesets: items,
  }),
  reference: z.object({ firstgid: z.int().check(z.gte(1)), source: text }),
  tileset: z.object({
    ...described,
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
  }),
  layer: z.object({
    ...described,
    type: z.string(),
    name: text,
    visible: flag,
    opacity: number,
    tintcolor: text,
    mode: text,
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
  object: z.object({
    ...described,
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
