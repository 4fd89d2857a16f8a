import { CELL, CLEAR, cell, type Part, type Picture, paint, picture, pixelAt, recolor, strip } from "../picture.js";

/** Which neighbours are ground too, as 1 or 0, clockwise from the top: the order of Tiled's Wang ids. */
export type Neighbors = readonly number[];

const EARTH: Picture = picture(`
  eeeeeeeeeeeeeeee
  eeeeeeeeeeeeeeee
  eeeeeeeeeeeddeee
  eeeeeeeeeeeeeeee
  eeeeeeeeeeeeeeee
  eeeeeeeeeeeeeeee
  eeeeeeeeeeeeeeee
  eeeeeeeeeeeeeeee
  eeeeeeeeeeeeeeee
  eeEEEeeeeeeeeeee
  eeEEddeeeeeeeeee
  eeeddeeeeeeeeeee
  eeeeeeeeeeeeeeee
  eeeeeeeeeeeeeeee
  eeeeeeeeedeeeeee
  eeeeeeeeeeeeeeee`);

const TURF: Picture = picture(`
  kkkkkkkkkkkkkkkk
  GGGGGGGGGGGGGGGG
  GgGGGggGGGGgGGgg
  gggGgggggGgggggg
  gggghgggggghhggg
  hgghHhggghhHHhgh
  HhhHdHhhhHHddHhH
  dHHdddHHHddeedHd
  eddeeedddeeeeede`);

/** What may lie in the earth: a stone, pebbles, a shell and a bone. */
export const FINDS: readonly Picture[] = strip(`
  ..WWW... ........ ...WW... ........
  .WwWWEd. .EE..... .WEWWEW. WW....WW
  WWWEEEd. .Edd.... WWEWWEWW .WWWWWWd
  WEEEEdd. ..d..WE. dWWEEWWd WWddddWW
  .ddddd.. .....Edd .dWWWWd. dd....dd
  ........ ......d. ..dddd.. ........`);

const LAST = CELL - 1;

/** The 47 shapes of a cell: a corner counts only between two sides that are ground. */
export const SHAPES: readonly Neighbors[] = Array.from({ length: 256 }, (_, bits) =>
  Array.from({ length: 8 }, (_, i) => (bits >> i) & 1),
).filter((around) => around.every((filled, i) => i % 2 === 0 || !filled || (around[i - 1] && around[(i + 1) % 8])));

const TUFTS: readonly Picture[] = strip(`
  kH... ...Hk
  GGH.. ..HGG
  ggH.. ..Hgg
  ghH.. ..Hhg
  hHd.. ..dHh
  hH... ...Hh
  Hd... ...dH
  d.... ....d`);

export function ground(around: Neighbors, find?: Picture): Picture {
  const [top, topRight, right, , bottom, , left, topLeft] = around;
  const parts: Part[] = [[EARTH, 0, 0]];
  if (find) parts.push([find, 6, top ? 4 : 9]);
  if (!top) parts.push([TURF, 0, 0]);
  // The grass of a lower step runs on a little into the foot of the wall.
  const [leftTuft = [], rightTuft = []] = TUFTS;
  if (top && left && !topLeft) parts.push([leftTuft, 0, 0]);
  if (top && right && !topRight) parts.push([rightTuft, 11, 0]);
  const face = cell(...parts);
  const lit = recolor(face, { e: "E", d: "e", g: "G", h: "g" });
  const shaded = recolor(face, { e: "d", E: "e", d: "D", G: "g", g: "h" });

  return paint(CELL, CELL, (x, y) => {
    const [toLeft, toRight] = [left ? CELL : x, right ? CELL : LAST - x];
    const [toTop, toBottom] = [top ? CELL : y, bottom ? CELL : LAST - y];
    const [across, down] = [Math.min(toLeft, toRight), Math.min(toTop, toBottom)];
    const depth = Math.min(across, down, across + down - 2);
    if (depth < 0) return CLEAR;
    if (depth === 0) return "k";
    if (toRight <= 2 + ((y >> 2) % 2) || toBottom <= 2 + ((x >> 2) % 2)) return pixelAt(shaded, x, y);
    return pixelAt(toLeft <= 1 + ((y >> 2) % 2) ? lit : face, x, y);
  });
}

export const BACK_WALL: Picture = recolor(EARTH, { e: "D", E: "d", d: "x" });

/** The back wall in the shadow of a roof. */
export const BACK_WALL_TOP: Picture = cell(
  [BACK_WALL, 0, 0],
  [TURF.slice(2).map((row) => row.replace(/[Ggh]/g, "x").replace(/[^x]/g, CLEAR)), 0, 0],
);
