import { type Bitmap, createBitmap, editPixels, sizeOf } from "./bitmap.js";
import { channelsOf } from "./css-color.js";
import type { Sprite } from "./sprite.js";

const MOST_COPIES = 2048;
const MOST_PIXELS = 8_000_000;

interface Copy {
  readonly context: CanvasRenderingContext2D;
  /** Its corner in the bitmap that it was taken from. */
  readonly x: number;
  readonly y: number;
}

/**
 * Tinted copies of frames, for Canvas 2D, whose own "multiply" would pale every half-clear pixel. Past its limits, the
 * copy that was used longest ago gives its canvas to the next.
 */
export class TintCache {
  private readonly copies = new Map<string, Copy>();
  private readonly ids = new WeakMap<Bitmap, number>();
  private lastId = 0;
  private pixels = 0;

  get(sprite: Sprite, rgb: number): Copy {
    const { bitmap, region } = sprite;
    if (!this.ids.has(bitmap)) this.ids.set(bitmap, ++this.lastId);
    const key = `${this.ids.get(bitmap)} ${region.x} ${region.y} ${region.width} ${region.height} ${rgb}`;
    const copy = this.copies.get(key) ?? this.make(sprite, rgb);
    this.copies.delete(key);
    this.copies.set(key, copy);
    return copy;
  }

  private make({ bitmap, region, shrink }: Sprite, rgb: number): Copy {
    // With the pixels around it, which smoothing reads.
    const [across, down] = sizeOf(bitmap);
    const [x, y] = [Math.max(0, Math.floor(region.x * shrink) - 1), Math.max(0, Math.floor(region.y * shrink) - 1)];
    const width = Math.min(across, Math.ceil((region.x + region.width) * shrink) + 1) - x;
    const height = Math.min(down, Math.ceil((region.y + region.height) * shrink) + 1) - y;
    this.pixels += width * height;
    const context = this.evict() ?? createBitmap(width, height);
    Object.assign(context.canvas, { width, height });
    context.drawImage(bitmap, -x, -y);
    editPixels(context, (rgba) => {
      for (const [channel, share] of channelsOf(rgb).entries())
        for (let at = channel; at < rgba.length; at += 4) rgba[at] = ((rgba[at] as number) * share) / 255;
    });
    return { context, x, y };
  }

  private evict(): CanvasRenderingContext2D | undefined {
    let freed: CanvasRenderingContext2D | undefined;
    for (const [key, { context }] of this.copies) {
      if (this.copies.size < MOST_COPIES && this.pixels <= MOST_PIXELS) break;
      this.copies.delete(key);
      this.pixels -= context.canvas.width * context.canvas.height;
      freed = context;
    }
    return freed;
  }
}
