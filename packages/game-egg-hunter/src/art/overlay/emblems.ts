import type { SpriteSource } from "@gridcade/asset-build/sources";
import { alienHead, boot } from "../characters/alien.js";
import { duckling } from "../characters/ducks.js";
import {
  apricot,
  bark,
  blush,
  butter,
  coral,
  cream,
  leaf,
  lilac,
  plum,
  rose,
  sky,
  snow,
  straw,
  teal,
  wood,
} from "../palette.js";
import { flower } from "../scenery/decor.js";
import { type Art, cutout, groundShadow, pen, plump, put, tube, wash } from "../studio/brush.js";
import { cloud, disc, discs, heart, star, twinkle } from "../studio/outlines.js";
import { egg } from "../things/eggs.js";
import { sticker } from "./sticker.js";

function both(...art: Art[]): Art {
  return [art, put({ mirror: true }, art)];
}

const hero: Art = [
  plump(cloud(0, 40, 49, 8.5, 18), { ...leaf, base: "#aede84", shade: leaf.base, light: "#c4ea98" }, 3),
  groundShadow(1, 40, 24, 6),
  both(put({ x: 8, y: 37, scale: 1.55 }, boot(0, 0, 0))),
  plump("M-12-2H12Q20 14 18 25Q16 32 0 32Q-16 32-18 25Q-20 14-12-2Z", teal, 4),
  put({ y: -15, scale: 1.65, turn: -5 }, alienHead(0, 0)),
  put({ y: 18.5, scale: 1.02, turn: 7 }, egg(2)),
  both(tube("M-16 11Q-19 21-10 22", lilac, 5.5)),
  put({ x: -38, y: 41, scale: 0.85 }, duckling()),
  put({ x: 38, y: 42, scale: 0.75, mirror: true }, duckling()),
  flower(-20, 44, 2.8, cream),
  flower(22, 45, 2.6, rose),
  put({ x: 42, y: -5, turn: 16 }, plump(heart(0, 0, 6), coral, 1.5)),
  cutout(twinkle(-42, -8, 6), butter),
  cutout(twinkle(36, -38, 4.5), butter),
];

const spots = (places: readonly (readonly [number, number])[]): Art => wash(discs(places, 4.6), coral.base);

const won: Art = [
  both(put({ x: -19, y: 9, turn: 32 }, plump("M4-7Q-10-11-20-5Q-22-1-17 0Q-19 5-13 5Q-11 10 4 7Z", butter, 2))),
  plump(disc(0, 18, 21, 18), butter, 3),
  plump(disc(0, -8, 23, 21), butter, 3.5),
  both(pen("M-14-8Q-10-14.5-6-8", plum, 2.6), wash(disc(-15, -1, 4.2, 2.7), blush, 0.8)),
  cutout("M-6 -1Q-5 8 0 8Q5 8 6-1Z", apricot, coral.shade),
  plump("M-9-1Q-5-6.5 0-6.5Q5-6.5 9-1Q6 2.5 0 2Q-6 2.5-9-1Z", apricot, 1.5),
  plump(
    "M-28 14L-19 22L-10 15L0 24L10 15L19 22L28 14C32 38 16 48 0 48C-16 48-32 38-28 14Z",
    cream,
    5,
    spots([
      [-18, 32],
      [-2, 39],
      [14, 31],
      [23, 42],
    ]),
  ),
  put(
    { x: 7, y: -29, turn: 18 },
    plump(
      "M-18 4C-15-23 15-23 18 4L12-.5L6 5L0-.5L-6 5L-12-.5Z",
      cream,
      3,
      spots([
        [-6, -8],
        [10, -10],
      ]),
    ),
  ),
  cutout(star(-35, -29, 8), butter),
  cutout(star(41, -24, 6), rose),
  cutout(twinkle(-19, -43, 5), sky),
  cutout(twinkle(42, 27, 6), teal),
  cutout(heart(-41, 27, 5), coral),
];

const lost: Art = [
  tube("M-47 31Q-10 36 47 26M33 29L44 38", bark, 4),
  cutout("M42 25Q38 12 49 8Q53 20 42 25Z", leaf),
  cutout("M-38 35Q-46 36-45 46Q-35 45-38 35Z", apricot),
  plump(
    "M-38 4C-38 43 38 43 38 4Z",
    wood,
    6,
    pen("M-33 17Q-16 29 2 25M-8 30Q14 32 30 18M6 22Q22 21 34 12M-26 26l12-5M14 30l-7-10", wood.line, 1.5, 0.55),
  ),
  plump(cloud(0, 3, 37, 14, 15), straw, 3),
  plump(disc(0, 2, 27, 9), { ...bark, light: bark.line, base: bark.shade, shade: bark.base }, 4),
  pen(
    "M-32 7q5 5 12 6M-10 14.5q9 2 17 0M17 13q9-2 14-7M-26-6l8-3M12-9.5l10 2.5M-38-1l-7-5M-39 5l-7 1M38-1l7-6",
    straw.line,
    1.4,
    0.8,
  ),
  put(
    { x: 4, y: -31, turn: 14 },
    plump("M-11 9Q-14-10 14-15Q15-5 10 1L5 1L7 5Q1 12-11 9Z", snow, 2.5),
    pen("M-15 14Q-6 1 6-7", snow.line),
  ),
  pen("M-17 6l9 2M-3 5l10-1M10 8l8-3", straw.base, 1.3, 0.7),
];

export const emblems: readonly SpriteSource[] = [
  sticker("hero", 260, [-58, -57.5, 116, 116], hero),
  sticker("emblem-won", 260, [-55, -54, 110, 110], won),
  sticker("emblem-lost", 260, [-54, -54, 110, 110], lost),
];
