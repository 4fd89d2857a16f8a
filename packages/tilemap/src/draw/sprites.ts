import type { MapObject, Picture, TileMap } from "../model.js";
import { checkMap } from "../query/check-map.js";
import { remembered, rememberedBy } from "../query/remembered.js";
import { pictureOf, type TileReference, tileOf } from "../query/tiles.js";
import type { MapAtlas } from "./surface.js";

interface Frame {
  readonly name: string;
  readonly width: number;
  readonly height: number;
}

/** A gid, ready to draw. Its size is the tile's own, which each frame of its animation is stretched to. */
export interface TileSprite extends TileReference {
  readonly width: number;
  readonly height: number;
  frameAt(seconds: number): Frame | undefined;
}

const imageName = (map: TileMap, { path, transparentColor = "" }: Picture): string =>
  `${map.spritePrefix ?? ""}${path}${transparentColor}`;

/** Made of the image and the rectangle, so that maps which share a tileset share its sprites. */
export const spriteName = (map: TileMap, picture: Picture): string =>
  `${imageName(map, picture)}@${picture.x},${picture.y},${picture.width},${picture.height}`;

function tileSprite(map: TileMap, gid: number): TileSprite | undefined {
  const found = tileOf(map, gid);
  if (!found) return undefined;
  const frameOf = (id: number): Frame | undefined => {
    const picture = pictureOf(found.tileset, id);
    return picture && { name: spriteName(map, picture), width: picture.width, height: picture.height };
  };
  const own = frameOf(found.id);
  if (!own) return undefined;
  let length = 0;
  const frames = (found.tileset.tiles[found.id]?.animation ?? []).map(({ id, duration }) => {
    length += duration;
    return { frame: frameOf(id), end: length };
  });
  const frameAt = (seconds: number): Frame | undefined => {
    if (length === 0) return frames[0]?.frame ?? own;
    // Rounded, since 0.3 s is a little under 300 ms.
    const time = ((Math.round(1000 * seconds) % length) + length) % length;
    return frames.find(({ end }) => time < end)?.frame;
  };
  return { ...found, width: own.width, height: own.height, frameAt };
}

export const tileSpritesOf = remembered((map: TileMap) => rememberedBy((gid: number) => tileSprite(map, gid)));

/**
 * The sprite of a tile object or of a gid, `seconds` into its animation; nothing if it has no picture. It is anchored at
 * its centre and has no flips: `tileOf` gives those.
 *
 * @example surface.sprite(spriteOf(map, coin, surface.time), coin.x + coin.width / 2, coin.y + coin.height / 2);
 */
export function spriteOf(map: TileMap, tile: Pick<MapObject, "gid"> | number, seconds = 0): string | undefined {
  checkMap(map, "spriteOf");
  return tileSpritesOf(map)(typeof tile === "number" ? tile : (tile.gid ?? 0))?.frameAt(seconds)?.name;
}

/**
 * The atlases that a view needs to draw a map: one for each image, with every tile of its tilesets.
 *
 * @param urlOf gives the URL of an image, from its path from the map's folder
 * @example createView({ canvas, draw, atlases: atlasesOf(map, (path) => `levels/${path}`) });
 */
export function atlasesOf(map: TileMap, urlOf: (path: string) => string): MapAtlas[] {
  checkMap(map, "atlasesOf");
  const atlases = new Map<string, MapAtlas>();
  const add = (picture: Picture | undefined): void => {
    if (!picture) return;
    const { path, transparentColor, x, y, width, height } = picture;
    const key = imageName(map, picture);
    const atlas: MapAtlas = atlases.get(key) ?? {
      image: urlOf(path),
      frames: {},
      ...(transparentColor && { transparentColor }),
    };
    if (typeof atlas.image !== "string")
      throw new TypeError(`atlasesOf: urlOf gives no URL for ${JSON.stringify(path)}`);
    atlases.set(key, atlas);
    atlas.frames[spriteName(map, picture)] = { x, y, width, height };
  };
  for (const tileset of map.tilesets) {
    if (tileset.image) for (let id = 0; id < tileset.tileCount; id++) add(pictureOf(tileset, id));
    else for (const { image } of Object.values(tileset.tiles)) add(image);
  }
  for (const layer of map.layers) if (layer.kind === "image") add(layer.image);
  return [...atlases.values()];
}
