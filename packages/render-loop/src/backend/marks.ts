import type { Bitmap } from "./bitmap.js";

// A mark is one thing to paint: a box, which is turned about a point. These are the places of its numbers, which the
// GPU reads as they lie. All are in device pixels. The camera is applied before this, in doubles: a GPU's floats would
// make a board jitter a million tiles from its origin.
export const X = 0;
export const Y = 1;
/** The box's corner from (X, Y), and its size. A negative size mirrors. */
export const LEFT = 2;
export const TOP = 3;
export const WIDTH = 4;
export const HEIGHT = 5;
/** The part of its bitmap that an image shows. */
export const SOURCE_X = 6;
export const SOURCE_Y = 7;
export const SOURCE_WIDTH = 8;
export const SOURCE_HEIGHT = 9;
/** Of a circle's outline; 0 for a fill. */
export const LINE_WIDTH = SOURCE_X;
/** Clockwise, from 0 to 1. */
export const TURNS = 10;
/** A word: an image's tint as in `Rgba`, and any mark's alpha in the top byte. */
export const COLOR = 11;
/** A word: its kind, `BY_CAMERA`, and from `PAINT_SHIFT` up the index of its paint. */
export const STYLE = 12;
export const STRIDE = 13;

export const IMAGE = 0;
export const RECT = 1;
export const CIRCLE = 2;
export const TEXT = 3;
export const KIND_MASK = 3;
/** The mark is also turned about the middle of the screen, by `cameraRotation`. */
export const BY_CAMERA = 4;
export const PAINT_SHIFT = 3;

export interface TextLine {
  readonly text: string;
  readonly font: string;
  readonly size: number;
  readonly color: string;
  readonly outline: string;
  readonly align: "left" | "center" | "right";
}

/** An image's bitmap, a shape's CSS colour, or a text. */
export type Paint = Bitmap | string | TextLine;

const FIRST_CAPACITY = 1024;

/** A frame's marks, in memory that the next frame uses again. */
export class Marks {
  /** Two views of the same memory. `add` and `reorder` replace them. */
  floats = new Float32Array(FIRST_CAPACITY * STRIDE);
  words = new Int32Array(this.floats.buffer);
  /** Where the next mark will go. */
  end = 0;
  cameraRotation = 0;

  private readonly paints: Paint[] = [];
  private paintCount = 0;
  private lastPaint: Paint | undefined = undefined;
  private spare = new Int32Array(0);

  clear(): void {
    this.end = this.paintCount = this.cameraRotation = 0;
    this.lastPaint = undefined;
  }

  /** Gives the place of a new mark, whose other numbers are the caller's to write. */
  add(style: number, paint: Paint): number {
    const at = this.end;
    if (at === this.words.length || paint !== this.lastPaint) this.prepare(paint);
    this.words[at + STYLE] = style | ((this.paintCount - 1) << PAINT_SHIFT);
    this.end = at + STRIDE;
    return at;
  }

  paintOf(style: number): Paint {
    return this.paints[style >> PAINT_SHIFT] as Paint;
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

  private prepare(paint: Paint): void {
    this.paints[this.paintCount++] = this.lastPaint = paint;
    if (this.end < this.words.length) return;
    const larger = new Int32Array(2 * this.end);
    larger.set(this.words);
    this.use(larger);
  }

  private use(words: Int32Array<ArrayBuffer>): void {
    this.words = words;
    this.floats = new Float32Array(words.buffer);
  }
}
