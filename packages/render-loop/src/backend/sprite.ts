import type { Cel } from "../atlas/read-frame.js";
import type { Bitmap } from "./bitmap.js";
import { type Region, reduced } from "./sheet.js";

/** Art that is shrunk this many times is drawn from a copy of half the size. */
const HALVE_FROM = 1.7;

/** A frame, with all that drawing it needs worked out once. A field that began as `undefined` would be slower to read. */
export class Sprite {
  readonly kind = "image";
  readonly bitmap: Bitmap;
  /** From its region's pixels to its bitmap's. */
  readonly shrink: number = Number.NaN;
  /** In fractions of its region. */
  readonly anchorX: number = Number.NaN;
  readonly anchorY: number = Number.NaN;
  /** Its region's size, and how far that reaches from the anchor, in world units. */
  readonly width: number = Number.NaN;
  readonly height: number = Number.NaN;
  readonly reach: number = Number.NaN;
  readonly duration: Cel["duration"];
  /** `Marks` notes here which frame drew it last, and its index among that frame's paints. */
  frame = -1;
  index = 0;

  private readonly halveAt: number = Number.NaN;
  private half: Sprite | undefined = undefined;

  constructor(
    readonly cel: Cel,
    readonly region: Region,
    readonly pixelsPerUnit: number,
    private readonly level = 0,
  ) {
    const { sheet, width, height, left, top } = region;
    const [anchorX, anchorY] = [cel.anchorX - left, cel.anchorY - top];
    this.bitmap = reduced(sheet, level);
    this.shrink = 1 / (1 << level);
    this.anchorX = anchorX / (width || 1);
    this.anchorY = anchorY / (height || 1);
    this.width = width / pixelsPerUnit;
    this.height = height / pixelsPerUnit;
    this.reach = Math.hypot(Math.max(anchorX, width - anchorX), Math.max(anchorY, height - anchorY)) / pixelsPerUnit;
    this.duration = cel.duration;
    this.halveAt = level < sheet.deepest ? (pixelsPerUnit * this.shrink) / HALVE_FROM : -1;
  }

  /** Itself, or the same on a reduced sheet, for so many device pixels to a world unit. */
  forScale(scale: number): Sprite {
    return scale <= this.halveAt ? this.halved(scale) : this;
  }

  private halved(scale: number): Sprite {
    this.half ??= new Sprite(this.cel, this.region, this.pixelsPerUnit, this.level + 1);
    return this.half.forScale(scale);
  }
}
