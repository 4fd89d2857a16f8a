import { type Bitmap, crop, visibleBounds } from "./bitmap.js";
import { rasterize } from "./rasterize.js";
import type { SpriteSource } from "./sprite-source.js";

export interface DrawnSprite extends Bitmap {
  /** From the top left, after trimming. It may lie outside the bitmap. */
  readonly anchorX: number;
  readonly anchorY: number;
}

/** One sprite's pixels, as an atlas holds them: without its transparent margins, unless it is a tile. */
export function drawSprite(sprite: SpriteSource, maxSide = 4096, scale = 1): DrawnSprite {
  const whole = rasterize(sprite, maxSide, scale);
  const kept = sprite.tile ? { x: 0, y: 0, width: whole.width, height: whole.height } : visibleBounds(whole);
  const [anchorX, anchorY] = sprite.anchor
    ? [sprite.anchor[0] * scale, sprite.anchor[1] * scale]
    : [whole.width / 2, whole.height / 2];
  return { ...crop(whole, kept), anchorX: anchorX - kept.x, anchorY: anchorY - kept.y };
}
