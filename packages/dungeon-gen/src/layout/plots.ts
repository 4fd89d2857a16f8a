import { nextFloat, type Random } from "@gridcade/random";
import type { Rectangle } from "../dungeon.js";
import { below } from "./draws.js";

/** Cuts an area into `count` plots of uneven size, by binary partition; fewer if a side would fall under `minSide`. */
export function cutPlots(random: Random, area: Rectangle, count: number, minSide: number): Rectangle[] {
  const plots: Rectangle[] = [];
  function cut(x: number, y: number, width: number, height: number, pieces: number): void {
    const across = width === height ? below(random, 2) === 0 : width > height;
    const length = across ? width : height;
    if (pieces === 1 || length < 2 * minSide) {
      plots.push({ x, y, width, height });
      return;
    }
    const first = Math.round(pieces * nextFloat(random, 0.34, 0.66));
    // Straying by a share of one plot, not of the area, keeps plots comparable however deep the cuts go.
    const share = (first + nextFloat(random, -0.25, 0.25)) / pieces;
    const at = Math.max(minSide, Math.min(length - minSide, Math.round(length * share)));
    cut(x, y, across ? at : width, across ? height : at, first);
    if (across) cut(x + at, y, width - at, height, pieces - first);
    else cut(x, y + at, width, height - at, pieces - first);
  }
  cut(area.x, area.y, area.width, area.height, count);
  return plots;
}

/** Writes a value over a rectangle of a grid that is `stride` wide. */
export function paint(cells: Uint8Array | Int32Array, stride: number, area: Rectangle, value: number): void {
  const { x, y, width, height } = area;
  for (let row = y; row < y + height; row++) {
    for (let cell = row * stride + x, end = cell + width; cell < end; cell++) cells[cell] = value;
  }
}
