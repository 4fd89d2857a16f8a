import { createPen, glow } from "@gridcade/svg-paint";
import { ink, shadowColour } from "../palette.js";

export const { line, outlined, solid, bleached } = createPen(ink);

export function groundShadow(x: number, y: number, rx: number, ry: number = rx * 0.36): string {
  return glow(x, y, rx, ry, shadowColour, 0.32, 0.7);
}
