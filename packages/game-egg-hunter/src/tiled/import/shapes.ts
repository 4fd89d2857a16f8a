import { SHAPES as TILED, tilesOf } from "@gridcade/tilemap/internal";
import * as z from "zod/mini";

const names = z.optional(z.array(z.string()));
/** The XML elements, and the attributes, that this release does not know. */
const LEFT_OVER = { unknown: names, unread: names };

/** What Tiled notes for itself, in a map and in a tileset's file. */
const BOOKKEEPING = ["type", "version", "tiledversion", "editorsettings"];

/** Tiled writes most attributes even when they are unset, and a later release will do so with its new ones. */
const isUnset = (value: unknown): boolean =>
  !value || value === "0" || value === "false" || (typeof value === "object" && Object.keys(value).length === 0);

/**
 * A map, a tileset, a tile, a layer or an object. Each attribute is in its `shape`, or is `harmless` to drop, or is
 * listed in `unread` for a warning: so none goes in silence for being forgotten here.
 */
function part<Shape extends z.core.$ZodLooseShape>(
  { shape }: { readonly shape: Shape },
  harmless: readonly string[] = [],
): z.ZodMiniPipe<z.ZodMiniTransform, z.ZodMiniObject<typeof LEFT_OVER & Shape>> {
  const whole = { ...LEFT_OVER, ...shape };
  const known = new Set([...Object.keys(whole), ...harmless, "propertytypes"]);
  const withUnread = (given: unknown): unknown => {
    if (!given || typeof given !== "object" || Array.isArray(given)) return given;
    const isUnread = (name: string): boolean =>
      !known.has(name) && !/^(?:xmlns|xsi:)/.test(name) && !isUnset(Reflect.get(given, name));
    return { ...given, unread: Object.keys(given).filter(isUnread) };
  };
  return z.pipe(z.transform(withUnread), z.object(whole));
}

const tile = part(z.omit(TILED.tile, { transparentcolor: true }));

export const SHAPES = {
  map: part(TILED.map, [...BOOKKEEPING, "compressionlevel", "nextlayerid", "nextobjectid"]),
  reference: TILED.reference,
  // Its background colour is only that of Tiled's panel.
  tileset: part(z.extend(TILED.tileset, { tiles: tilesOf(tile) }), [
    ...BOOKKEEPING,
    ...["firstgid", "source", "tilepropertytypes", "backgroundcolor"],
  ]),
  // The colour is that of its objects' outlines.
  layer: part(TILED.layer, ["id", "locked", "color", "startx", "starty"]),
  object: part(TILED.object),
};

export type TiledTile = z.infer<typeof tile>;
export type TiledMap = z.infer<typeof SHAPES.map>;
export type TiledTileset = z.infer<typeof SHAPES.tileset>;
export type TiledLayer = z.infer<typeof SHAPES.layer>;
export type TiledObject = z.infer<typeof SHAPES.object>;
