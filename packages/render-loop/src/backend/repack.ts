// Smoothing reads half a pixel past a frame's edge, where a tight sheet has the next frame. So such frames are copied
// once, upright, onto sheets where each has a border of its own edge pixels.
import type { Cel } from "../atlas/read-frame.js";
import { type Bitmap, createBitmap } from "./bitmap.js";
import { finished } from "./finished.js";
import type { Region, Sheet } from "./sheet.js";

/** Every GPU takes this. A larger frame has a sheet to itself. */
const SIDE = 2048;

export interface Piece {
  readonly bitmap: Bitmap;
  readonly cel: Cel;
}

/** Whether something was trimmed from its left, top, right and bottom. There it keeps one clear pixel to fade into. */
function marginsOf({ left, top, width, height, fullWidth, fullHeight }: Cel): [number, number, number, number] {
  return [+(left > 0), +(top > 0), +(left + width < fullWidth), +(top + height < fullHeight)];
}

/** Along one axis, the frame and the edges that are repeated: from where, how long, and to where. */
function spans(length: number, before: number, after: number): [from: number, length: number, to: number][] {
  const all: ReturnType<typeof spans> = [[0, length, 0]];
  if (!before) all.push([0, 1, -1]);
  if (!after) all.push([length - 1, 1, length]);
  return length > 0 ? all : [];
}

function copy(context: CanvasRenderingContext2D, { bitmap, cel }: Piece, region: Region): void {
  const [left, top, right, bottom] = marginsOf(cel);
  for (const [u, width, toX] of spans(cel.width, left, right)) {
    for (const [v, height, toY] of spans(cel.height, top, bottom)) {
      const [x, y] = [region.x + left + toX, region.y + top + toY];
      if (cel.rotated) {
        context.setTransform(0, -1, 1, 0, x, y + height);
        context.drawImage(bitmap, cel.x + cel.height - v - height, cel.y + u, height, width, 0, 0, height, width);
        context.resetTransform();
      } else context.drawImage(bitmap, cel.x + u, cel.y + v, width, height, x, y, width, height);
    }
  }
}

/** Packs pieces in shelves, tallest first, and gives the place of each. */
export function repack(pieces: Iterable<Piece>): Map<Piece, Region> {
  const regions = new Map<Piece, Region>();
  const sheets: { sheet: Sheet; width: number; height: number; pieces: Piece[] }[] = [];
  let [x, y] = [0, 0];
  for (const piece of [...pieces].sort((a, b) => b.cel.height - a.cel.height)) {
    const { cel } = piece;
    const [left, top, right, bottom] = marginsOf(cel);
    const [width, height] = [left + cel.width + right, top + cel.height + bottom];
    const [across, down] = [Math.ceil(width) + 2, Math.ceil(height) + 2];
    let open = sheets.at(-1);
    if (open && x + across > SIDE) [x, y] = [0, open.height];
    if (!open || y + down > SIDE) {
      open = { sheet: { levels: [], deepest: 0 }, width: 0, height: 0, pieces: [] };
      sheets.push(open);
      [x, y] = [0, 0];
    }
    const { sheet } = open;
    regions.set(piece, { sheet, x: x + 1, y: y + 1, width, height, left: cel.left - left, top: cel.top - top });
    open.pieces.push(piece);
    x += across;
    open.width = Math.max(open.width, x);
    open.height = Math.max(open.height, y + down);
  }
  for (const { sheet, width, height, pieces } of sheets) {
    const context = createBitmap(width, height);
    context.imageSmoothingEnabled = false;
    for (const piece of pieces) copy(context, piece, regions.get(piece) as Region);
    sheet.levels.push(finished(context));
  }
  return regions;
}
