import { nextFloat, type Random } from "@gridcade/random";
import type { Rectangle } from "../dungeon.js";
import { below } from "./draws.js";

/** Cuts an area into `count` uneven plots, by binary partition; fewer only if that many of `minSide` cannot fit. */
export function cutPlots(random: Random, area: Rectangle, count: number, minSide: number): Rectangle[] {
  const plots: Rectangle[] = [];
  const fit = (length: number): number => Math.floor(length / minSide);
  function cut(x: number, y: number, width: number, height: number, pieces: number): void {
    if (pieces === 1) {
      plots.push({ x, y, width, height });
      return;
    }
    const across = width === height ? below(random, 2) === 0 : width > height;
    const length = across ? width : height;
    const abreast = fit(across ? height : width);
    const wished = Math.round(pieces * nextFloat(random, 0.34, 0.66));
    // Straying by a share of one plot, not of the area, keeps plots comparable however deep the cuts go.
    const share = (wished + nextFloat(random, -0.25, 0.25)) / pieces;
    let at = Math.max(minSide, Math.min(length - minSide, Math.round(length * share)));
    if ((fit(at) + fit(length - at)) * abreast < pieces) at -= at % minSide;
    const first = Math.max(pieces - fit(length - at) * abreast, Math.min(fit(at) * abreast, wished));
    cut(x, y, across ? at : width, across ? height : at, first);
    if (across) cut(x + at, y, width - at, height, pieces - first);
    else cut(x, y + at, width, height - at, pieces - first);
  }
  cut(area.x, area.y, area.width, area.height, Math.min(count, fit(area.width) * fit(area.height)));
  return plots;
}

/** Writes a value over a rectangle of a grid that is `stride` wide. */
export function paint(cells: Uint8Array | Int32Array, stride: number, area: Rectangle, value: number): void {
  const { x, y, width, height } = area;
  for (let row = y; row < y + height; row++) {
    for (let cell = row * stride + x, end = cell + width; cell < end; cell++) cells[cell] = value;
  }
}
