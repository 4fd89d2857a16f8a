import { type Bitmap, blankBitmap, type Sprite, wordsOf } from "./bitmap.js";

/** A side, for one new pixel. A sprite can be squeezed to nearly nothing. */
const MOST_SAMPLES = 256;

/** Averages pixels. Colours count by their alpha, or what is transparent would darken an edge. */
class Mix {
  private red = 0;
  private green = 0;
  private blue = 0;
  private alpha = 0;

  constructor(private readonly source: Bitmap) {}

  add(x: number, y: number, weight: number): void {
    const { width, height, pixels } = this.source;
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    const at = 4 * (y * width + x);
    const share = weight * (pixels[at + 3] as number);
    this.red += share * (pixels[at] as number);
    this.green += share * (pixels[at + 1] as number);
    this.blue += share * (pixels[at + 2] as number);
    this.alpha += share;
  }

  /** Writes the average of what was added, whose weights came to `total`, and starts again. */
  pour({ width, pixels }: Bitmap, x: number, y: number, total: number): void {
    if (this.alpha === 0) return;
    const at = 4 * (y * width + x);
    pixels[at] = Math.round(this.red / this.alpha);
    pixels[at + 1] = Math.round(this.green / this.alpha);
    pixels[at + 2] = Math.round(this.blue / this.alpha);
    pixels[at + 3] = Math.round(this.alpha / total);
    this.red = this.green = this.blue = this.alpha = 0;
  }
}

/** Each new pixel is the average of the area that it covers: nothing thin is lost, and enlarged pixel art stays sharp. */
export function resize(source: Bitmap, width: number, height: number): Bitmap {
  if (width === source.width && height === source.height) return source;
  const target = blankBitmap(width, height);
  const mix = new Mix(source);
  for (let y = 0; y < height; y++) {
    const [top, bottom] = [(y * source.height) / height, ((y + 1) * source.height) / height];
    for (let x = 0; x < width; x++) {
      const [left, right] = [(x * source.width) / width, ((x + 1) * source.width) / width];
      for (let row = Math.floor(top); row < bottom; row++) {
        const tall = Math.min(row + 1, bottom) - Math.max(row, top);
        for (let column = Math.floor(left); column < right; column++)
          mix.add(column, row, tall * (Math.min(column + 1, right) - Math.max(column, left)));
      }
      mix.pour(target, x, y, (right - left) * (bottom - top));
    }
  }
  return target;
}

export type Flips = Partial<Record<"flip" | "flipY" | "flipDiagonal", boolean>>;

/** As in Tiled, the axes are swapped first. */
export function flipped(source: Bitmap, { flip, flipY, flipDiagonal }: Flips): Bitmap {
  if (!flip && !flipY && !flipDiagonal) return source;
  const [width, height] = flipDiagonal ? [source.height, source.width] : [source.width, source.height];
  const target = blankBitmap(width, height);
  const [from, into] = [wordsOf(source), wordsOf(target)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const across = flip ? width - 1 - x : x;
      const down = flipY ? height - 1 - y : y;
      into[y * width + x] = from[flipDiagonal ? across * height + down : down * width + across] as number;
    }
  }
  return target;
}

export interface Pose {
  /** New pixels to one of the sprite's, after it is turned. */
  readonly scaleX: number;
  readonly scaleY: number;
  readonly rotation: number;
  /** Along the sprite's own axes, before it is turned. A negative one mirrors. */
  readonly stretchX: number;
  readonly stretchY: number;
  /** Where the anchor falls within its pixel, from 0 to 1. */
  readonly x: number;
  readonly y: number;
}

/** A sprite mirrored, turned and scaled about its anchor. `left` and `top` count from the anchor's pixel. */
export function posed(sprite: Sprite, pose: Pose): { bitmap: Bitmap; left: number; top: number } {
  const { anchorX, anchorY } = sprite;
  const { scaleX, scaleY, stretchX, stretchY } = pose;
  const [cos, sin] = [Math.cos(pose.rotation), Math.sin(pose.rotation)];
  const corners = [-1, sprite.width + 1].flatMap((x) =>
    [-1, sprite.height + 1].map((y) => ({ x: (x - anchorX) * stretchX, y: (y - anchorY) * stretchY })),
  );
  const across = corners.map(({ x, y }) => pose.x + (x * cos - y * sin) * scaleX);
  const down = corners.map(({ x, y }) => pose.y + (x * sin + y * cos) * scaleY);
  const [left, top] = [Math.floor(Math.min(...across)), Math.floor(Math.min(...down))];
  const bitmap = blankBitmap(Math.ceil(Math.max(...across)) - left, Math.ceil(Math.max(...down)) - top);

  // Enough samples a side that none of the sprite's pixels falls between two.
  const samples = Math.min(
    MOST_SAMPLES,
    Math.ceil(1 / Math.min(scaleX, scaleY) / Math.min(Math.abs(stretchX), Math.abs(stretchY))),
  );
  const mix = new Mix(sprite);
  for (let y = 0; y < bitmap.height; y++) {
    for (let x = 0; x < bitmap.width; x++) {
      for (let sample = 0; sample < samples * samples; sample++) {
        const turnedX = (left + x + ((sample % samples) + 0.5) / samples - pose.x) / scaleX;
        const turnedY = (top + y + (Math.floor(sample / samples) + 0.5) / samples - pose.y) / scaleY;
        const fromX = (turnedX * cos + turnedY * sin) / stretchX + anchorX - 0.5;
        const fromY = (turnedY * cos - turnedX * sin) / stretchY + anchorY - 0.5;
        const column = Math.floor(fromX);
        const row = Math.floor(fromY);
        const right = fromX - column;
        const below = fromY - row;
        mix.add(column, row, (1 - right) * (1 - below));
        mix.add(column + 1, row, right * (1 - below));
        mix.add(column, row + 1, (1 - right) * below);
        mix.add(column + 1, row + 1, right * below);
      }
      mix.pour(bitmap, x, y, samples * samples);
    }
  }
  return { bitmap, left, top };
}
