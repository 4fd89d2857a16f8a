import type { Bitmap } from "./bitmap.js";

/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export interface Tint {
  readonly rgb: readonly [number, number, number];
  readonly alpha: number;
}

/**
 * One thing to paint, in device pixels. The camera is applied before this, in doubles: a GPU's floats would make a
 * board jitter a million tiles from its origin. Marks are reused from frame to frame.
 */
export class Mark {
  kind: "image" | "rect" | "circle" | "line" | "text" = "rect";
  layer = 0;
  alpha = 1;
  /** How far its camera is turned about the middle of the screen. The painter applies this. */
  turn = 0;
  x = 0;
  y = 0;
  /** A circle's radius; a line's run and rise; a text's size in `height`. */
  width = 0;
  height = 0;
  color = "";
  /** 0 for a fill. */
  lineWidth = 0;

  bitmap: Bitmap | undefined = undefined;
  sourceX = 0;
  sourceY = 0;
  sourceWidth = 0;
  sourceHeight = 0;
  /** The image's top-left corner from (x, y), before it is turned or mirrored about that point. */
  offsetX = 0;
  offsetY = 0;
  rotation = 0;
  flip = false;
  flipY = false;
  /** Its alpha is already in the mark's. */
  tint: Tint | undefined = undefined;

  text = "";
  font = "";
  outline = "";
  align: CanvasTextAlign = "left";
}
