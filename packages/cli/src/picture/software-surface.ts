import type { Bounds, Camera, ShapeOptions, SpriteOptions, Surface } from "@gridcade/render-loop";
import { type Bitmap, blankBitmap, faded, lay, over, type Shade, type Size, WHITE, wordsOf } from "./bitmap.js";
import type { StampStore } from "./stamp-store.js";

/** A sprite's place is kept to this fraction of a pixel, so that few copies of it are filtered. */
const SUBPIXELS = 4;
/** An edge that two cells share can fall on half a pixel, where two sums that differ in their last bit would part. */
const TIE_BREAK = 1e-5;

export interface Band {
  /** The whole picture, in tiles. */
  readonly size: Size;
  /** The surface units that a tile takes; one each way by default. */
  readonly cell?: Size;
  /** The pixels that a tile takes. */
  readonly unit: Size;
  /** The rows of pixels to paint. */
  readonly top: number;
  readonly height: number;
}

function pixelOf(color: string, opacity = 1): number {
  const digits = /^#((?:[\da-f]{3,4}){1,2})$/i.exec(color)?.[1];
  if (!digits || digits.length === 7) throw new RangeError(`a picture's colours are hexadecimal; got ${color}`);
  const long = digits.length > 4 ? digits : digits.replace(/./g, "$&$&");
  return faded(Buffer.from(long.padEnd(8, "f"), "hex").readInt32LE(), opacity);
}

function shadeOf({ tint, alpha = 1 }: Pick<SpriteOptions, "tint" | "alpha">): Shade {
  return { tint: tint ? pixelOf(tint) : WHITE, alpha };
}

/**
 * A `Surface` that needs no browser. It paints one band of a picture, and shows only that band as `visible`: the whole
 * of a large picture would not fit in memory. It has no font, so it refuses text.
 */
export class SoftwareSurface implements Surface {
  readonly width: number;
  readonly height: number;
  readonly time = 0;
  readonly visible = { left: 0, top: 0, right: 0, bottom: 0 };

  private readonly bitmap: Bitmap;
  private readonly target: Size & { readonly words: Int32Array };
  private readonly strokes: { readonly layer: number; paint(): void }[] = [];
  private currentLayer = 0;
  /** From world units to the whole picture's pixels. */
  private scaleX = 1;
  private scaleY = 1;
  private originX = 0;
  private originY = 0;

  constructor(
    private readonly stamps: StampStore,
    private readonly band: Band,
  ) {
    this.width = band.size.width * (band.cell?.width ?? 1);
    this.height = band.size.height * (band.cell?.height ?? 1);
    this.bitmap = blankBitmap(band.size.width * band.unit.width, band.height);
    this.target = { width: this.bitmap.width, height: band.height, words: wordsOf(this.bitmap) };
    this.camera();
  }

  /** Paints what was drawn, lowest layer first. */
  finish(): Bitmap {
    for (const { paint } of this.strokes.splice(0).sort((a, b) => a.layer - b.layer)) paint();
    return this.bitmap;
  }

  camera({ x, y, zoom }: Camera = { x: this.width / 2, y: this.height / 2, zoom: 1 }): void {
    const { cell = { width: 1, height: 1 }, top, height } = this.band;
    const unit = { width: this.band.unit.width / cell.width, height: this.band.unit.height / cell.height };
    this.scaleX = zoom * unit.width;
    this.scaleY = zoom * unit.height;
    this.originX = (this.width / 2 - x * zoom) * unit.width;
    this.originY = (this.height / 2 - y * zoom) * unit.height;
    this.visible.left = x - this.width / 2 / zoom;
    this.visible.right = x + this.width / 2 / zoom;
    this.visible.top = (top - this.originY) / this.scaleY;
    this.visible.bottom = (top + height - this.originY) / this.scaleY;
  }

  layer(layer: number): void {
    this.currentLayer = layer;
  }

  sprite(name: string, x: number, y: number, options: SpriteOptions = {}): void {
    const { scale = 1, rotation = 0, flip, flipY } = options;
    const stretchX = Math.sign(scale) * (options.scaleX ?? 1) * (flip ? -1 : 1);
    const stretchY = Math.sign(scale) * (options.scaleY ?? 1) * (flipY ? -1 : 1);
    if (!(Math.abs(stretchX * stretchY) > 0)) return;
    const atX = Math.round((this.originX + x * this.scaleX) * SUBPIXELS) / SUBPIXELS;
    const atY = Math.round((this.originY + y * this.scaleY) * SUBPIXELS) / SUBPIXELS;
    const [column, row] = [Math.floor(atX), Math.floor(atY)];
    const [scaleX, scaleY] = [Math.abs(scale) * this.scaleX, Math.abs(scale) * this.scaleY];
    const pose = { scaleX, scaleY, rotation, stretchX, stretchY, x: atX - column, y: atY - row };
    const stamp = this.stamps.sprite(name, pose, shadeOf(options));
    this.later(() => lay(stamp, this.target, column + stamp.left, row + stamp.top - this.band.top));
  }

  tile(name: string, column: number, row: number, size = 1, options?: Parameters<Surface["tile"]>[4]): void {
    const tall = options?.height ?? size;
    const left = this.pixelX(column * size);
    const top = this.pixelY(row * tall);
    const width = this.pixelX((column + 1) * size) - left;
    const height = this.pixelY((row + 1) * tall) - top;
    if (!(width > 0 && height > 0)) return;
    const look = options && { flips: options, shade: shadeOf(options) };
    this.later(() => lay(this.stamps.tile(name, width, height, look), this.target, left, top));
  }

  rect(x: number, y: number, width: number, height: number, color: string, options: ShapeOptions = {}): void {
    const [left, right] = [this.pixelX(Math.min(x, x + width)), this.pixelX(Math.max(x, x + width))];
    const [top, bottom] = [this.pixelY(Math.min(y, y + height)), this.pixelY(Math.max(y, y + height))];
    const edge = options.lineWidth ? Math.max(1, Math.round(options.lineWidth * this.scaleX)) : Infinity;
    this.fill({ left, top, right, bottom }, pixelOf(color, options.alpha), (column, row) =>
      Math.min(column - left, right - 1 - column, row - top, bottom - 1 - row) < edge ? 1 : 0,
    );
  }

  circle(x: number, y: number, radius: number, color: string, { alpha, lineWidth }: ShapeOptions = {}): void {
    if (!(radius > 0)) return;
    this.shape(x, y, radius, pixelOf(color, alpha), (across, down) => {
      const depth = radius - Math.hypot(across, down);
      return lineWidth ? Math.min(depth, lineWidth - depth) : depth;
    });
  }

  line(x: number, y: number, toX: number, toY: number, color: string, options: ShapeOptions = {}): void {
    const length = Math.hypot(toX - x, toY - y);
    if (length === 0) return;
    const [cos, sin, thickness] = [(toX - x) / length, (toY - y) / length, options.lineWidth ?? 1 / this.scaleX];
    this.shape((x + toX) / 2, (y + toY) / 2, (length + thickness) / 2, pixelOf(color, options.alpha), (across, down) =>
      Math.min(length / 2 - Math.abs(across * cos + down * sin), thickness / 2 - Math.abs(down * cos - across * sin)),
    );
  }

  text(): never {
    throw new Error("a picture made with no browser has no font, so it cannot hold text");
  }

  measureText(): never {
    return this.text();
  }

  private pixelX(x: number): number {
    return Math.round(this.originX + x * this.scaleX + TIE_BREAK);
  }

  private pixelY(y: number): number {
    return Math.round(this.originY + y * this.scaleY + TIE_BREAK) - this.band.top;
  }

  private later(paint: () => void): void {
    this.strokes.push({ layer: this.currentLayer, paint });
  }

  /** `depthAt` says how far inside the shape a point is, given from its centre. That smooths its edge. */
  private shape(x: number, y: number, reach: number, pixel: number, depthAt: (x: number, y: number) => number): void {
    const { scaleX, scaleY } = this;
    const [centreX, centreY] = [this.originX + x * scaleX, this.originY + y * scaleY - this.band.top];
    const [left, right] = [this.pixelX(x - reach) - 1, this.pixelX(x + reach) + 1];
    const [top, bottom] = [this.pixelY(y - reach) - 1, this.pixelY(y + reach) + 1];
    this.fill(
      { left, top, right, bottom },
      pixel,
      (column, row) => 0.5 + scaleX * depthAt((column + 0.5 - centreX) / scaleX, (row + 0.5 - centreY) / scaleY),
    );
  }

  private fill(box: Bounds, pixel: number, coverAt: (column: number, row: number) => number): void {
    const { width, height, words } = this.target;
    this.later(() => {
      for (let row = Math.max(0, box.top); row < Math.min(height, box.bottom); row++) {
        for (let column = Math.max(0, box.left); column < Math.min(width, box.right); column++) {
          const cover = coverAt(column, row);
          const at = row * width + column;
          if (cover > 0) words[at] = over(cover < 1 ? faded(pixel, cover) : pixel, words[at] as number);
        }
      }
    });
  }
}
