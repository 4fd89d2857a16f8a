// What a game runs imports no value from a module that the readers use. The build then keeps the two in separate
// files, and a page that only plays a map leaves out the readers with all that they depend on.
import type { Picture, TileMap, Tileset } from "../model.js";

const FLIP_X = 0x80000000;
const FLIP_Y = 0x40000000;
const FLIP_DIAGONAL = 0x20000000;
const FLIPS = 0xf0000000;

/** A gid, taken apart. */
export interface TileReference {
  readonly tileset: Tileset;
  readonly id: number;
  readonly flip: boolean;
  readonly flipY: boolean;
  readonly flipDiagonal: boolean;
}

/** The tileset, the id and the flips that a cell's or an object's gid stands for; nothing for 0. */
export function tileOf(map: TileMap, gid: number): TileReference | undefined {
  const number = gid & ~FLIPS;
  const tileset = map.tilesets.findLast(({ firstGid }) => firstGid <= number);
  if (!tileset) return undefined;
  const has = (flag: number): boolean => (gid & flag) !== 0;
  return {
    tileset,
    id: number - tileset.firstGid,
    flip: has(FLIP_X),
    flipY: has(FLIP_Y),
    flipDiagonal: has(FLIP_DIAGONAL),
  };
}

export function pictureOf(tileset: Tileset, id: number): Picture | undefined {
  const { image, columns, margin, spacing, tileWidth: width, tileHeight: height } = tileset;
  if (!image) return tileset.tiles[id]?.image;
  if (id >= tileset.tileCount) return undefined;
  const x = image.x + margin + (id % columns) * (width + spacing);
  const y = image.y + margin + Math.floor(id / columns) * (height + spacing);
  return { ...image, x, y, width, height };
}
