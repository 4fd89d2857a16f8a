// Tiled's JSON format. XML is put in the same shape before it is checked.
import * as z from "zod/mini";
import { MAX_PIXELS } from "../limits.js";

/** JSON has no -0, and a model must come back from it the same. */
const unsigned = z.overwrite<number>((value) => value + 0);
const text = z.optional(z.string());
const flag = z.optional(z.boolean());
const real = z.number().check(z.gte(-MAX_PIXELS), z.lte(MAX_PIXELS), unsigned);
const number = z.optional(real);
const natural = z.int().check(z.gte(0), unsigned);
const count = z.optional(natural);
const side = natural.check(z.lte(MAX_PIXELS));
const length = z.optional(side);
const present = z.optional(z.unknown());
/** Their items are checked one by one, where their place is known. */
const items = z.optional(z.custom<unknown[]>(Array.isArray, "expected a list"));
const points = z.optional(z.array(z.object({ x: real, y: real })));
const data = z.optional(
  z.custom<string | unknown[]>((given) => typeof given === "string" || Array.isArray(given), "expected text or a list"),
);

/** Before Tiled 1.2, JSON had an object where it now has a list. */
function listOf<Item extends z.ZodMiniType>(
  item: Item,
  ofEntry: (key: string, value: unknown) => object,
): z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniTransform, z.ZodMiniArray<Item>>> {
  const asList = (given: unknown): unknown =>
    given && typeof given === "object" && !Array.isArray(given)
      ? Object.entries(given).map(([key, value]) => ofEntry(key, value))
      : given;
  return z.optional(z.pipe(z.transform(asList), z.array(item)));
}

export const tilesOf = <Tile extends z.ZodMiniType>(tile: Tile): ReturnType<typeof listOf<Tile>> =>
  listOf(tile, (id, value) => ({ ...Object(value), id: Number(id) }));

const property = z.object({ name: z.string(), type: text, value: present });
const described = { class: text, properties: listOf(property, (name, value) => ({ name, value })) };
const pictured = { image: text, imagewidth: length, imageheight: length, transparentcolor: text };

const tile = z.object({
  ...described,
  ...pictured,
  id: natural,
  type: text,
  x: length,
  y: length,
  width: length,
  height: length,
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
    tilewidth: side,
    tileheight: side,
    infinite: flag,
    backgroundcolor: text,
    renderorder: text,
    parallaxoriginx: number,
    parallaxoriginy: number,
    hexsidelength: number,
    staggeraxis: text,
    staggerindex: text,
    skewx: number,
    skewy: number,
    layers: items,
    tilesets: items,
  }),
  reference: z.object({ firstgid: z.int().check(z.gte(1)), source: text }),
  tileset: z.object({
    ...described,
    ...pictured,
    name: text,
    tilewidth: side,
    tileheight: side,
    margin: length,
    spacing: length,
    columns: count,
    tilecount: count,
    objectalignment: text,
    tilerendersize: text,
    fillmode: present,
    grid: present,
    transformations: present,
    tileoffset: z.optional(z.object({ x: number, y: number })),
    wangsets: items,
    terrains: items,
    tileproperties: z.optional(z.record(z.string(), z.record(z.string(), z.unknown()))),
    tiles: tilesOf(tile),
  }),
  tile,
  animation: z.array(z.object({ tileid: natural, duration: side })),
  collision: z.object({ objects: items }),
  layer: z.object({
    ...described,
    ...pictured,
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
    repeatx: flag,
    repeaty: flag,
    objects: items,
    layers: items,
  }),
  object: z.object({
    ...described,
    id: z.optional(z.number().check(unsigned)),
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
    ellipse: flag,
    capsule: flag,
    point: flag,
    polygon: points,
    polyline: points,
    text: present,
  }),
  text: z.object({
    text,
    fontfamily: text,
    pixelsize: number,
    color: text,
    halign: z.optional(z.enum(["left", "center", "right", "justify"])),
    valign: z.optional(z.enum(["top", "center", "bottom"])),
    wrap: flag,
    bold: flag,
    italic: flag,
    underline: flag,
    strikeout: flag,
  }),
  /** What a map's own reader is stricter about. */
  grid: z.object({
    orientation: z.optional(z.enum(["orthogonal", "isometric", "staggered", "hexagonal", "oblique"])),
    renderorder: z.optional(z.enum(["right-down", "right-up", "left-down", "left-up"])),
    staggeraxis: z.optional(z.enum(["x", "y"])),
    staggerindex: z.optional(z.enum(["odd", "even"])),
    tilewidth: side.check(z.gte(1)),
    tileheight: side.check(z.gte(1)),
  }),
};

export type Property = z.infer<typeof property>;
export type TiledTile = z.infer<typeof tile>;
export type TiledMap = z.infer<typeof SHAPES.map>;
export type TiledTileset = z.infer<typeof SHAPES.tileset>;
export type TiledLayer = z.infer<typeof SHAPES.layer>;
export type TiledObject = z.infer<typeof SHAPES.object>;
export type Pictured = Pick<TiledTile, keyof typeof pictured>;
