import type { Bitmap } from "./bitmap.js";
import { WHITE } from "./css-color.js";
import type { Marks, TextLine } from "./marks.js";
import * as mark from "./marks.js";
import type { TintCache } from "./tint.js";

/** The context must have no transform. */
export function paint2d(context: CanvasRenderingContext2D, marks: Marks, tints: TintCache): void {
  const { floats, words } = marks;
  for (let at = 0; at < marks.end; at += mark.STRIDE) {
    const style = words[at + mark.STYLE] as number;
    const color = words[at + mark.COLOR] as number;
    const kind = style & mark.KIND_MASK;
    const paint = marks.paintOf(style);
    const turns = floats[at + mark.TURNS] as number;
    let x = floats[at + mark.X] as number;
    let y = floats[at + mark.Y] as number;
    let width = floats[at + mark.WIDTH] as number;
    let height = floats[at + mark.HEIGHT] as number;
    const mirrorX = width < 0 ? -1 : 1;
    const mirrorY = height < 0 ? -1 : 1;
    const transformed = turns !== 0 || width < 0 || height < 0 || (style & mark.BY_CAMERA) !== 0;
    if (transformed) {
      if (style & mark.BY_CAMERA) turnAboutMiddle(context, marks.cameraRotation);
      context.translate(x, y);
      context.rotate(2 * Math.PI * turns);
      if (width < 0 || height < 0) context.scale(mirrorX, mirrorY);
      x = y = 0;
    }
    x += mirrorX * (floats[at + mark.LEFT] as number);
    y += mirrorY * (floats[at + mark.TOP] as number);
    width *= mirrorX;
    height *= mirrorY;
    context.globalAlpha = (color >>> 24) / 255;
    if (kind === mark.IMAGE) {
      let bitmap = paint as Bitmap;
      let sourceX = floats[at + mark.SOURCE_X] as number;
      let sourceY = floats[at + mark.SOURCE_Y] as number;
      const sourceWidth = floats[at + mark.SOURCE_WIDTH] as number;
      const sourceHeight = floats[at + mark.SOURCE_HEIGHT] as number;
      const rgb = color & WHITE.rgb;
      if (rgb !== WHITE.rgb) {
        const copy = tints.get({ bitmap, sourceX, sourceY, sourceWidth, sourceHeight, rgb });
        bitmap = copy.context.canvas;
        sourceX -= copy.x;
        sourceY -= copy.y;
      }
      context.drawImage(bitmap, sourceX, sourceY, sourceWidth, sourceHeight, x, y, width, height);
    } else if (kind === mark.RECT) {
      context.fillStyle = paint as string;
      context.fillRect(x, y, width, height);
    } else if (kind === mark.CIRCLE) {
      const lineWidth = floats[at + mark.LINE_WIDTH] as number;
      context.beginPath();
      context.arc(x + width / 2, y + height / 2, (width - lineWidth) / 2, 0, 2 * Math.PI);
      context.fillStyle = context.strokeStyle = paint as string;
      context.lineWidth = lineWidth;
      if (lineWidth > 0) context.stroke();
      else context.fill();
    } else {
      context.textAlign = (paint as TextLine).align;
      paintText(context, paint as TextLine, x, y);
    }
    if (transformed) context.resetTransform();
  }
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
