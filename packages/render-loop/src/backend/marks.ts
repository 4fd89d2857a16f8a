import type { Rgba } from "./css-color.js";
import type { Paint } from "./paint.js";
import type { Sprite } from "./sprite.js";

// A mark puts a paint on the screen. These are the places of its numbers, which the GPU reads as they lie. They are in
// device pixels. The camera is applied before this, in doubles: a GPU's floats would make a board jitter a million
// tiles from its origin.
export const X = 0;
export const Y = 1;
/** Of a sprite or a fill. A negative size mirrors. */
export const WIDTH = 2;
export const HEIGHT = 3;
/** Clockwise about (X, Y), from 0 to 1. */
export const TURNS = 4;
/** A word: a sprite's tint as in `Rgba`, and any mark's alpha in the top byte. */
export const COLOR = 5;
/** A word: the flags below, and from `PAINT_SHIFT` up the index of its paint. */
export const STYLE = 6;
export const STRIDE = 7;

/** The mark is also turned about the middle of the screen, by `cameraRotation`. */
export const BY_CAMERA = 1;
/** (X, Y) is a sprite's top-left corner, not its anchor. */
export const FROM_CORNER = 2;
export const PAINT_SHIFT = 2;

const FIRST_CAPACITY = 1024;

/** An angle that is no number is none. */
export function turnsOf(radians: number): number {
  const turns = radians * (0.5 / Math.PI);
  return turns - Math.floor(turns) || 0;
}

/** An alpha that is no number is 1. */
export function colorOf(tint: Rgba, alpha = 1): number {
  return tint.rgb | ((alpha < 1 ? Math.max(0, alpha) * tint.alpha + 0.5 : tint.alpha) << 24);
}

/** A frame's marks, in memory that the next frame uses again. */
export class Marks {
  /** Two views of the same memory. `add` and `reorder` replace them. */
  floats = new Float32Array(FIRST_CAPACITY * STRIDE);
  words = new Int32Array(this.floats.buffer);
  /** Where the next mark will go. */
  end = 0;
  cameraRotation = 0;
  readonly paints: Paint[] = [];

  private frame = 0;
  private spare = new Int32Array(0);

  clear(): void {
    this.end = this.paints.length = this.cameraRotation = 0;
    this.frame++;
  }

  /** Gives the place of a new mark, whose floats are the caller's to write. */
  add(paint: number, flags: number, color: number): number {
    const at = this.end;
    if (at === this.words.length) this.grow();
    const { words } = this;
    this.end = at + STRIDE;
    words[at + COLOR] = color;
    words[at + STYLE] = (paint << PAINT_SHIFT) | flags;
    return at;
  }

  /** Gives its index. */
  addPaint(paint: Paint): number {
    return this.paints.push(paint) - 1;
  }

  /** A sprite is one paint, however often it is drawn. */
  indexOf(sprite: Sprite): number {
    return sprite.frame === this.frame ? sprite.index : this.addSprite(sprite);
  }

  /** Puts runs of marks in the order of `count` indices. Run `n` reaches from `starts[n]` to `starts[n + 1]`. */
  reorder(order: Int32Array, starts: readonly number[], count: number): void {
    const { words } = this;
    const ordered = this.spare.length === words.length ? this.spare : new Int32Array(words.length);
    for (let rank = 0, to = 0; rank < count; rank++) {
      const run = order[rank] as number;
      const end = starts[run + 1] as number;
      for (let from = starts[run] as number; from < end; from++) ordered[to++] = words[from] as number;
    }
    this.spare = words;
    this.use(ordered);
  }

  private addSprite(sprite: Sprite): number {
    sprite.frame = this.frame;
    sprite.index = this.addPaint(sprite);
    return sprite.index;
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.end);
    larger.set(this.words);
    this.use(larger);
  }

  private use(words: Int32Array<ArrayBuffer>): void {
    this.words = words;
    this.floats = new Float32Array(words.buffer);
  }
}
