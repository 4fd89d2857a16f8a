import { WHITE } from "./css-color.js";
import { quickestCopy } from "./finished.js";
import * as mark from "./marks.js";
import type { Circle, Paint, TextLine } from "./paint.js";
import type { TintCache } from "./tint.js";

/** The context must have no transform. */
export function paint2d(context: CanvasRenderingContext2D, marks: mark.Marks, tints: TintCache): void {
  const { floats, words, paints } = marks;
  for (let at = 0; at < marks.end; at += mark.STRIDE) {
    const style = words[at + mark.STYLE] as number;
    const color = words[at + mark.COLOR] as number;
    const paint = paints[style >> mark.PAINT_SHIFT] as Paint;
    const turns = floats[at + mark.TURNS] as number;
    let x = floats[at + mark.X] as number;
    let y = floats[at + mark.Y] as number;
    let width = floats[at + mark.WIDTH] as number;
    let height = floats[at + mark.HEIGHT] as number;
    const mirrored = width < 0 || height < 0;
    const transformed = turns !== 0 || mirrored || (style & mark.BY_CAMERA) !== 0;
    if (transformed) {
      if (style & mark.BY_CAMERA) turnAboutMiddle(context, marks.cameraRotation);
      context.translate(x, y);
      context.rotate(2 * Math.PI * turns);
      if (mirrored) context.scale(width < 0 ? -1 : 1, height < 0 ? -1 : 1);
      x = y = 0;
      width = Math.abs(width);
      height = Math.abs(height);
    }
    context.globalAlpha = (color >>> 24) / 255;
    if (paint.kind === "image") {
      const { region, shrink } = paint;
      const rgb = color & WHITE.rgb;
      const copy = rgb === WHITE.rgb ? undefined : tints.get(paint, rgb);
      const anchored = (style & mark.FROM_CORNER) === 0;
      context.drawImage(
        copy ? copy.context.canvas : quickestCopy(paint.bitmap),
        region.x * shrink - (copy ? copy.x : 0),
        region.y * shrink - (copy ? copy.y : 0),
        region.width * shrink,
        region.height * shrink,
        anchored ? x - paint.anchorX * width : x,
        anchored ? y - paint.anchorY * height : y,
        width,
        height,
      );
    } else if (paint.kind === "fill") {
      context.fillStyle = paint.color;
      context.fillRect(x, y, width, height);
    } else if (paint.kind === "circle") {
      paintCircle(context, paint, x, y);
    } else {
      context.textAlign = paint.align;
      paintText(context, paint, x, y);
    }
    if (transformed) context.resetTransform();
  }
}

function paintCircle(context: CanvasRenderingContext2D, circle: Circle, x: number, y: number): void {
  const { color, radius, lineWidth } = circle;
  context.beginPath();
  context.arc(x, y, radius - lineWidth / 2, 0, 2 * Math.PI);
  context.fillStyle = context.strokeStyle = color;
  context.lineWidth = lineWidth;
  if (lineWidth > 0) context.stroke();
  else context.fill();
}

function turnAboutMiddle(context: CanvasRenderingContext2D, rotation: number): void {
  const { width, height } = context.canvas;
  context.translate(width / 2, height / 2);
  context.rotate(rotation);
  context.translate(-width / 2, -height / 2);
}

/** Sets the context up for a line of text, and draws it at (x, y). */
export function paintText(context: CanvasRenderingContext2D, line: TextLine, x: number, y: number): void {
  context.font = line.font;
  context.textBaseline = "middle";
  if (line.outline) {
    context.strokeStyle = line.outline;
    context.lineWidth = line.size / 4;
    context.lineJoin = "round";
    context.strokeText(line.text, x, y);
  }
  context.fillStyle = line.color;
  context.fillText(line.text, x, y);
}
