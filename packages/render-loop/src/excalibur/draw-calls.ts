import type { Bitmap } from "../backend/bitmap.js";
import { readColor } from "../backend/css-color.js";
import type { Marks, TextLine } from "../backend/marks.js";
import * as mark from "../backend/marks.js";
import { UNITS } from "./batch-shader.js";
import type { TextCache } from "./text-cache.js";

/** The marks from `start` to `end`, and the bitmap for each texture unit. */
export interface DrawCall {
  readonly start: number;
  end: number;
  readonly bitmaps: Bitmap[];
}

const SHARE_BEFORE_X = { left: 0, center: 0.5, right: 1 };

/**
 * Rewrites marks for the GPU: a shape gets its colour, a text its box, and each bitmap a texture unit in place of its
 * paint. Only a bitmap that finds no free unit begins another draw.
 */
export function toDrawCalls(marks: Marks, texts: TextCache): DrawCall[] {
  const { words, end } = marks;
  let call: DrawCall = { start: 0, end, bitmaps: [] };
  const calls = [call];
  let imageStyle = -1;
  let gpuStyle = 0;
  for (let at = 0; at < end; at += mark.STRIDE) {
    const style = words[at + mark.STYLE] as number;
    if (style !== imageStyle) {
      const kind = style & mark.KIND_MASK;
      const paint = marks.paintOf(style);
      let unit = 0;
      if (kind === mark.RECT || kind === mark.CIRCLE) {
        const { rgb, alpha } = readColor(paint as string);
        words[at + mark.COLOR] = rgb | (Math.round((((words[at + mark.COLOR] as number) >>> 24) * alpha) / 255) << 24);
      } else {
        const bitmap = kind === mark.TEXT ? placeLabel(marks.floats, at, paint as TextLine, texts) : (paint as Bitmap);
        unit = call.bitmaps.indexOf(bitmap);
        if (unit < 0 && call.bitmaps.length === UNITS) {
          call.end = at;
          call = { start: at, end, bitmaps: [] };
          calls.push(call);
        }
        if (unit < 0) unit = call.bitmaps.push(bitmap) - 1;
      }
      imageStyle = kind === mark.IMAGE ? style : -1;
      gpuStyle = kind | (style & mark.BY_CAMERA) | (unit << mark.PAINT_SHIFT);
    }
    words[at + mark.STYLE] = gpuStyle;
  }
  return calls;
}

/** On whole pixels, where its letters stay sharp. */
function placeLabel(floats: Float32Array, at: number, line: TextLine, texts: TextCache): Bitmap {
  const { bitmap, margin } = texts.get(line);
  const { width, height } = bitmap;
  const before = margin + (SHARE_BEFORE_X[line.align] ?? 0) * (width - 2 * margin);
  floats[at + mark.X] = Math.round((floats[at + mark.X] as number) - before);
  floats[at + mark.Y] = Math.round((floats[at + mark.Y] as number) - line.size);
  floats[at + mark.SOURCE_X] = floats[at + mark.SOURCE_Y] = 0;
  floats[at + mark.WIDTH] = floats[at + mark.SOURCE_WIDTH] = width;
  floats[at + mark.HEIGHT] = floats[at + mark.SOURCE_HEIGHT] = height;
  return bitmap;
}
