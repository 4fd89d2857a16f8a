import type { Bitmap } from "../backend/bitmap.js";
import { type Marks, PAINT_SHIFT, STRIDE, STYLE } from "../backend/marks.js";
import { UNITS } from "./batch-shader.js";

/** The marks from `start` to `end`, and the bitmap for each texture unit. */
export interface DrawCall {
  readonly start: number;
  end: number;
  readonly bitmaps: (Bitmap | undefined)[];
}

/** The bitmaps of a frame. Each has one texture unit: its index, modulo `UNITS`. */
export interface Textures {
  readonly bitmaps: Bitmap[];
  /** For each paint, the index of its bitmap, or -1. */
  readonly ofPaints: readonly number[];
}

/** Only a bitmap whose unit is taken by another begins a new draw. */
export function drawCallsOf({ words, end }: Marks, { bitmaps, ofPaints }: Textures): DrawCall[] {
  if (bitmaps.length <= UNITS) return [{ start: 0, end, bitmaps }];
  let call: DrawCall = { start: 0, end, bitmaps: [] };
  const calls = [call];
  for (let at = 0; at < end; at += STRIDE) {
    const index = ofPaints[(words[at + STYLE] as number) >> PAINT_SHIFT] as number;
    if (index < 0) continue;
    const held = call.bitmaps[index % UNITS];
    if (held && held !== bitmaps[index]) {
      call.end = at;
      call = { start: at, end, bitmaps: [] };
      calls.push(call);
    }
    call.bitmaps[index % UNITS] = bitmaps[index];
  }
  return calls;
}
