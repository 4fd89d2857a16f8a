import { encode } from "fast-png";
import { type Bitmap, blankBitmap, extrude, paste } from "./bitmap.js";
import { drawSprite } from "./draw-sprite.js";
import { type Box, packShelves } from "./shelf-packing.js";
import type { SpriteSource } from "./sprite-source.js";

/** Where one sprite lies in the atlas, in pixels. */
export interface AtlasFrame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** From the frame's top left, after trimming. It may lie outside the frame. */
  readonly anchorX: number;
  readonly anchorY: number;
}

export interface AtlasManifest {
  /** Atlas pixels to one unit of the game's world. */
  readonly pixelsPerUnit: number;
  /** Pixels on each side of a frame that belong to it alone. */
  readonly padding: number;
  readonly frames: Record<string, AtlasFrame>;
}

/**
 * Both the margin of a frame and the grid that it starts on. A renderer may halve the atlas twice for small zooms:
 * frames then still start on whole pixels, with two of their own around them.
 */
const padding = 8;
/** The largest texture that every phone takes. */
const maxSide = 4096;

/** A sprite ready to be packed. Its size as a box includes its padding. */
interface Cell extends Box {
  readonly bitmap: Bitmap;
  readonly anchorX: number;
  readonly anchorY: number;
  readonly tile: boolean;
}

/**
 * Draws sprites into one PNG with straight alpha. The same sprites give the same bytes, in any order.
 * Throws, naming the sprite, on a repeated name, invalid SVG or lack of room.
 *
 * @example
 * const { png, manifest } = buildAtlas(sprites, { pixelsPerUnit: 128 });
 * manifest.frames["keep"]; // { x, y, width, height, anchorX, anchorY }
 */
export function buildAtlas(
  sprites: readonly SpriteSource[],
  options: { pixelsPerUnit: number },
): { png: Uint8Array; manifest: AtlasManifest } {
  refuseRepeatedNames(sprites);
  const { width, height, placed } = packShelves(sprites.map(toCell), maxSide);
  // A PNG cannot be empty, even when the list of sprites is.
  const sheet = blankBitmap(Math.max(width, padding), Math.max(height, padding));

  const frames = placed.map(({ box, x, y }): [string, AtlasFrame] => {
    const { name, bitmap, anchorX, anchorY, tile } = box;
    if (tile) paste(sheet, extrude(bitmap, padding), x, y);
    else paste(sheet, bitmap, x + padding, y + padding);
    return [name, { x: x + padding, y: y + padding, width: bitmap.width, height: bitmap.height, anchorX, anchorY }];
  });

  return {
    png: encode({ width: sheet.width, height: sheet.height, data: sheet.pixels }),
    manifest: { pixelsPerUnit: options.pixelsPerUnit, padding, frames: Object.fromEntries(frames) },
  };
}

function refuseRepeatedNames(sprites: readonly SpriteSource[]): void {
  const seen = new Set<string>();
  for (const { name } of sprites) {
    if (seen.has(name)) throw new Error(`Two sprites are named "${name}".`);
    seen.add(name);
  }
}

function toCell(sprite: SpriteSource): Cell {
  const { anchorX, anchorY, ...bitmap } = drawSprite(sprite, maxSide - 2 * padding);
  const padded = (size: number): number => (Math.ceil(size / padding) + 2) * padding;
  return {
    name: sprite.name,
    width: padded(bitmap.width),
    height: padded(bitmap.height),
    bitmap,
    anchorX,
    anchorY,
    tile: sprite.tile ?? false,
  };
}
