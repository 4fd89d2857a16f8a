import { Color, type ExcaliburGraphicsContextWebGL, vec } from "excalibur";
import type { Bitmap } from "../backend/bitmap.js";
import type { Mark } from "../backend/mark.js";
import { toColor } from "./colors.js";
import type { TextCache } from "./text-cache.js";

// An engine that sorts its draws groups those of one z by renderer, which would lift shapes over later sprites.
const Z_STEP = 1e-6;

/** Paints marks straight onto the graphics context: an `Actor` for each costs some twenty times as much. */
export function paintMarks(context: ExcaliburGraphicsContextWebGL, marks: readonly Mark[], texts: TextCache): void {
  let kind = "";
  for (const mark of marks) {
    const { x, y, width, height, lineWidth } = mark;
    if (mark.kind !== kind) context.z += Z_STEP;
    kind = mark.kind;
    context.opacity = mark.alpha;
    if (kind === "image") {
      if (mark.tint) context.tint = new Color(...mark.tint.rgb);
      paintImage(context, mark);
      if (mark.tint) context.tint = Color.White;
    } else if (kind === "rect") {
      context.drawRectangle(vec(x, y), width, height, toColor(mark.color));
    } else if (kind === "line") {
      context.drawLine(vec(x, y), vec(x + width, y + height), toColor(mark.color), lineWidth);
    } else if (kind === "circle") {
      const color = toColor(mark.color);
      context.drawCircle(vec(x, y), width, lineWidth > 0 ? Color.Transparent : color, color, lineWidth);
    } else {
      const { bitmap, margin } = texts.get(mark);
      const share = mark.align === "left" ? 0 : mark.align === "center" ? 0.5 : 1;
      context.drawImage(bitmap, Math.round(x - margin - share * (bitmap.width - 2 * margin)), Math.round(y - height));
    }
  }
}

function paintImage(context: ExcaliburGraphicsContextWebGL, mark: Mark): void {
  const { sourceX, sourceY, sourceWidth, sourceHeight, offsetX, offsetY, width, height } = mark;
  const bitmap = mark.bitmap as Bitmap;
  if (mark.rotation === 0 && !mark.flip && !mark.flipY) {
    context.drawImage(
      bitmap,
      sourceX,
      sourceY,
      sourceWidth,
      sourceHeight,
      mark.x + offsetX,
      mark.y + offsetY,
      width,
      height,
    );
    return;
  }
  context.save();
  context.translate(mark.x, mark.y);
  context.rotate(mark.rotation);
  if (mark.flip || mark.flipY) context.scale(mark.flip ? -1 : 1, mark.flipY ? -1 : 1);
  context.drawImage(bitmap, sourceX, sourceY, sourceWidth, sourceHeight, offsetX, offsetY, width, height);
  context.restore();
}
