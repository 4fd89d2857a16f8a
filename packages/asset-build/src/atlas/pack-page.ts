import { type Bitmap, blankBitmap, extrude, paste } from "./bitmap.js";
import type { DrawnSprite } from "./draw-sprite.js";
import { packShelves } from "./shelf-packing.js";

/** Where one sprite lies in its page, in pixels. */
export interface AtlasFrame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** From the frame's top left, after trimming. It may lie outside the frame. */
  readonly anchorX: number;
  readonly anchorY: number;
}

export interface NamedSprite extends DrawnSprite {
  readonly name: string;
  readonly tile: boolean;
}

/**
 * Both the margin of a frame and the grid that it starts on. A renderer may halve the atlas twice for small zooms:
 * frames then still start on whole pixels, with two of their own around them.
 */
export const PADDING = 8;
/** The largest texture that every phone takes. */
export const MAX_SIDE = 4096;

export function packPage(sprites: readonly NamedSprite[]): { sheet: Bitmap; frames: Record<string, AtlasFrame> } {
  const padded = (size: number): number => (Math.ceil(size / PADDING) + 2) * PADDING;
  const boxes = sprites.map((sprite) => ({
    name: sprite.name,
    width: padded(sprite.width),
    height: padded(sprite.height),
    sprite,
  }));
  const packing = packShelves(boxes, MAX_SIDE);
  const sheet = blankBitmap(packing.width, packing.height);
  const frames = packing.placed.map(({ box: { sprite }, x, y }): [string, AtlasFrame] => {
    const { name, width, height, anchorX, anchorY, tile } = sprite;
    if (tile) paste(sheet, extrude(sprite, PADDING), x, y);
    else paste(sheet, sprite, x + PADDING, y + PADDING);
    return [name, { x: x + PADDING, y: y + PADDING, width, height, anchorX, anchorY }];
  });
  return { sheet, frames: Object.fromEntries(frames) };
}
