import { wrapText } from "../drawing/wrap-text.js";
import { createBitmap } from "./bitmap.js";
import { memoize } from "./memoize.js";

// A width that was measured, and came back as a maxWidth through the camera's scale, must still fit.
const ROUNDING = 1e-6;

/** In device pixels. */
interface Layout {
  readonly lines: readonly string[];
  readonly width: number;
}

let ruler: CanvasRenderingContext2D | undefined;

function widthOf(line: string, font: string): number {
  ruler ??= createBitmap(1, 1);
  ruler.font = font;
  return ruler.measureText(line).width;
}

const remembered = /* @__PURE__ */ memoize((_, [text, font, most]: [string, string, number]): Layout => {
  const lines = wrapText(text, (line) => !(widthOf(line, font) > most + ROUNDING));
  return { lines, width: lines.reduce((widest, line) => Math.max(widest, widthOf(line, font)), 0) };
});

export function layOut(text: string, font: string, maxWidth: number): Layout {
  // A web font may arrive after the text was first measured, and then these letters change their width.
  return remembered(`${widthOf("Wil1", font)} ${font} ${maxWidth} ${text}`, [text, font, maxWidth]);
}
