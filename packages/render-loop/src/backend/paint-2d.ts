import type { Bitmap } from "./bitmap.js";
import type { Mark } from "./mark.js";
import type { TintCache } from "./tint.js";

export function paint2d(context: CanvasRenderingContext2D, mark: Mark, tints: TintCache): void {
  const { kind, x, y, width, height, lineWidth } = mark;
  context.globalAlpha = mark.alpha;
  if (kind === "image") {
    paintImage(context, mark, tints);
  } else if (kind === "text") {
    context.textAlign = mark.align;
    paintText(context, mark, x, y);
  } else if (kind === "rect") {
    context.fillStyle = mark.color;
    context.fillRect(x, y, width, height);
  } else {
    context.beginPath();
    if (kind === "circle") {
      context.arc(x, y, width - lineWidth / 2, 0, 2 * Math.PI);
    } else {
      context.moveTo(x, y);
      context.lineTo(x + width, y + height);
    }
    context.fillStyle = context.strokeStyle = mark.color;
    context.lineWidth = lineWidth;
    if (lineWidth > 0) context.stroke();
    else context.fill();
  }
}

function paintImage(context: CanvasRenderingContext2D, mark: Mark, tints: TintCache): void {
  const { x, y, width, height, sourceWidth, sourceHeight, flip, flipY } = mark;
  const turned = mark.rotation !== 0 || flip || flipY;
  // Only under a camera that is turned is there a transform to keep.
  const saved = turned && mark.turn !== 0;
  if (saved) context.save();
  if (turned) {
    context.translate(x, y);
    context.rotate(mark.rotation);
    if (flip || flipY) context.scale(flip ? -1 : 1, flipY ? -1 : 1);
  }
  const left = turned ? mark.offsetX : x + mark.offsetX;
  const top = turned ? mark.offsetY : y + mark.offsetY;
  const copy = mark.tint && tints.get(mark, mark.tint);
  const bitmap = copy ? copy.context.canvas : (mark.bitmap as Bitmap);
  const sourceX = mark.sourceX - (copy ? copy.x : 0);
  const sourceY = mark.sourceY - (copy ? copy.y : 0);
  context.drawImage(bitmap, sourceX, sourceY, sourceWidth, sourceHeight, left, top, width, height);
  if (saved) context.restore();
  else if (turned) context.resetTransform();
}

/** Sets the context up for a text mark, and draws it at (x, y). */
export function paintText(context: CanvasRenderingContext2D, mark: Mark, x: number, y: number): void {
  context.font = mark.font;
  context.textBaseline = "middle";
  if (mark.outline) {
    context.strokeStyle = mark.outline;
    context.lineWidth = mark.height / 4;
    context.lineJoin = "round";
    context.strokeText(mark.text, x, y);
  }
  context.fillStyle = mark.color;
  context.fillText(mark.text, x, y);
}
