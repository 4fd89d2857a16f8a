import type { Mark } from "./mark.js";
import type { Bitmap } from "./sprite-store.js";

export function paint2d(context: CanvasRenderingContext2D, mark: Mark): void {
  const { kind, x, y, width, height, lineWidth } = mark;
  context.globalAlpha = mark.alpha;
  if (kind === "image") {
    const turned = mark.rotation !== 0 || mark.flip;
    if (turned) {
      context.translate(x, y);
      context.rotate(mark.rotation);
      if (mark.flip) context.scale(-1, 1);
    }
    const left = turned ? mark.offsetX : x + mark.offsetX;
    const top = turned ? mark.offsetY : y + mark.offsetY;
    const { sourceX, sourceY, sourceWidth, sourceHeight } = mark;
    context.drawImage(mark.bitmap as Bitmap, sourceX, sourceY, sourceWidth, sourceHeight, left, top, width, height);
    if (turned) context.resetTransform();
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
