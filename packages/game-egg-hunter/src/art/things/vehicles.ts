import type { Point } from "@gridcade/svg-paint";
import { bark, butter, coral, cream, lilac, rose, sky, snow, stone, sunlight, teal, white, wood } from "../palette.js";
import { type Art, cutout, glow, groundShadow, pen, plump, tube, wash } from "../studio/brush.js";
import { disc, heart, slab } from "../studio/outlines.js";
import { animated, still, type Tiles } from "../studio/page.js";

const LAMPS: readonly Point[] = [
  [9.5, 39],
  [19.5, 43],
  [32, 44.5],
  [44.5, 43],
  [54.5, 39],
];
const CANOPY = "M15 31C13 3 51 3 49 31Q32 40 15 31Z";

export function ufo(frame: number): Art {
  return [
    tube("M19 47L14 56M45 47L50 56", stone, 2.2),
    cutout(disc(13.5, 57, 5, 2.2) + disc(50.5, 57, 5, 2.2), stone),
    plump(disc(32, 47, 15, 7), teal, 2),
    plump(disc(32, 38, 29.5, 12.5), lilac, 3.5),
    cutout(disc(32, 32, 20, 7), { ...snow, line: lilac.line }),
    wash(CANOPY, sky.light, 0.92),
    wash(disc(32, 31, 15, 4), sky.shade, 0.7),
    plump(slab(26, 19, 12, 13, 5.5), rose, 1.5),
    plump(slab(23.5, 28, 17, 5.5, 2.7), rose, 1.5),
    wash("M40 13Q50 20 49 31L43 34Q46 22 40 13Z", sky.base, 0.7),
    pen(CANOPY, sky.line),
    pen("M20 23Q21 17 26 14.5", white, 2.4),
    pen("M32 10V6", lilac.line),
    cutout(disc(32, 4.6, 2.4), coral, frame === 0 ? coral.base : butter.light),
    LAMPS.map(([x, y], index) =>
      index % 2 === frame
        ? [glow(x, y, 6, 5.5, sunlight, 0.8), cutout(disc(x, y, 2.9, 2.5), butter, butter.light)]
        : cutout(disc(x, y, 2.7, 2.3), lilac, rose.shade),
    ),
  ];
}

export const boat: Art = [
  pen("M6 42V25", bark.line),
  cutout("M6 25L15 28.5L6 32Z", butter),
  plump("M4 42Q32 48 60 38Q58 56 42 59H16Q5 57 4 42Z", coral, 3, pen("M2 49Q32 56 60 46", cream.base, 3)),
  tube("M4.5 41.5Q32 47.5 59.5 37.5", wood, 2.6),
  pen(disc(27, 51.5, 4), coral.line, 5.4),
  pen(disc(27, 51.5, 4), white, 3),
  pen("M24.2 48.7l0 0M29.8 48.7l0 0M24.2 54.3l0 0M29.8 54.3l0 0", teal.base, 2.6),
];

function wheel(x: number, y: number, radius: number): Art {
  return [plump(disc(x, y, radius), coral, 1.5), cutout(disc(x, y, radius * 0.36), coral, butter.light)];
}

export const train: Art = [
  plump("M53 43L52 33H60L59 43Z", coral, 2),
  cutout(slab(50.5, 30.5, 11, 4, 2), butter),
  cutout(disc(59.5, 47, 2.8, 3.4), butter, butter.light),
  plump(slab(38, 41, 22, 14, 6), teal, 3, pen("M48 36V55", butter.base, 2.6)),
  plump("M5 44H43V54Q43 57 40 57H9Q5 57 5 53Z", teal, 2.5),
  cutout(slab(3, 42, 41, 4.2, 2), butter),
  cutout("M54 52H58L62 58H54Z", coral),
  wash(heart(24, 51.5, 3), cream.base),
  wheel(13, 55.5, 5.6),
  wheel(35, 55.5, 5.6),
  wheel(49, 56.8, 4.3),
];

export const vehicles: Tiles = {
  ufo: animated(2, (frame) => [groundShadow(33, 56, 29, 7), ufo(frame)]),
  boat: still([
    wash(disc(31, 57, 30, 6), "#c9f6f4", 0.5),
    boat,
    pen("M7 57q4 3.5 9 1.5q5 3 10 .5q5 3 10 0q5 2.5 9-.5q5 1 9-3", white, 2.4),
  ]),
  train: still([groundShadow(33, 58, 30, 5.5), train]),
};
