import type { Point } from "@gridcade/svg-paint";
import {
  apricot,
  bark,
  blush,
  butter,
  coral,
  leaf,
  lilac,
  moss,
  plum,
  rose,
  sky,
  snow,
  stone,
  straw,
  type Tone,
  teal,
  white,
  wood,
} from "../palette.js";
import { type Art, cutout, glow, groundShadow, pen, plump, put, tube, wash } from "../studio/brush.js";
import { cloud, disc, discs, slab, twinkle } from "../studio/outlines.js";
import { still, type Tiles } from "../studio/page.js";
import { flower } from "./decor.js";

const shadow: Art = groundShadow(34, 54, 28, 8);

const bush: Art = [
  shadow,
  plump(cloud(32, 37, 23, 16.5, 10), moss, 5),
  wash(cloud(28, 31, 15, 9.5, 8), leaf.base),
  wash(cloud(24, 28, 7, 4, 6), leaf.light),
  pen("M37 44q3 3 6 0M19 45q3 3 6 0M44 34q2.5 2.5 5 0", moss.line, 1.3, 0.5),
];

const BERRIES: readonly Point[] = [
  [18, 37],
  [31, 27],
  [43, 31],
  [30, 44],
  [45, 43],
];

const berries: Art = BERRIES.map(([x, y]) => [
  cutout(disc(x, y, 3.4), coral),
  wash(disc(x - 1, y - 1.1, 1), white, 0.9),
]);

const BOULDER = "M9 47Q8 36 15 28Q19 18 30 18Q42 17 47 27Q55 34 54 47Q54 55 43 55H20Q9 55 9 47Z";

function boulder(...marks: Art[]): Art {
  return plump(
    BOULDER,
    stone,
    6,
    wash("M18 29Q22 21 31 21Q37 21 38 25Q33 31 18 32Z", stone.light),
    pen("M40 34l-4 6l3 5M17 44l4 2", stone.line, 1.3, 0.55),
    marks,
  );
}

const cactus: Art = [
  groundShadow(35, 56, 20, 6),
  plump("M27 44H20Q10 44 10 33V28a4.5 4.5 0 0 1 9 0V32Q19 35 27 35Z", leaf, 2.5),
  plump("M37 38H44Q54 38 54 28V23a4.5 4.5 0 0 0-9 0V26Q45 29 37 29Z", leaf, 2.5),
  plump("M23 54V20a9 9 0 0 1 18 0V54Q32 59 23 54Z", leaf, 4, pen("M29 19V53M35.5 19V53", moss.shade, 1.2, 0.7)),
  pen("M26 26l-1-2M32 34v-2.4M38 24l1-2M26 44l-1-2M38 46l1-2M14.5 33v-2M49.5 28v-2", white, 1.2),
  flower(35, 11, 4.4, rose),
];

const stump: Art = [
  groundShadow(34, 54, 26, 7),
  plump(
    "M16 29V42Q15 48 9 51Q12 56 21 53Q25 58 31 56Q38 58 43 53Q52 56 55 51Q49 48 48 42V29Z",
    bark,
    4,
    pen("M23 41v7M33 43v8M41 40v6", bark.line, 1.3, 0.5),
  ),
  cutout(disc(32, 29, 16, 9), bark, wood.light),
  pen(disc(32, 29, 10, 5.2) + disc(32, 29, 4, 2), wood.shade, 1.3),
  cutout("M48 40Q47 31 57 30Q58 39 48 40Z", leaf),
];

const hay: Art = [
  shadow,
  plump(
    "M24 19H42C60 19 60 55 42 55H24Z",
    straw,
    5,
    pen("M33 19C48 22 48 52 33 55", coral.base, 3.2),
    pen("M46 29h4M48 37h4M46 46h3", straw.line, 1.2, 0.5),
  ),
  plump(disc(24, 37, 15.5, 18), { ...straw, base: "#fde59a" }, 2),
  pen("M24 37q3-1 2.5 2.5q-2 5-6 1q-3-7 3-9.5q8-1 8 8q-1 10-9 9.5q-9-2-8.5-13q1-9 9-11", straw.shade, 1.6),
  pen("M8 56l5-2M47 58l7-1M38 18l3-4", straw.line, 1.2, 0.7),
];

function prism(x: number, y: number, scale: number, turn: number, tone: Tone): Art {
  const outline = "M-6 0L-9-31L0-43L9-31L6 0Z";
  return put(
    { x, y, scale, turn },
    wash(outline, tone.base),
    wash("M-6 0L-9-31L0-43L-3-30L-2 0Z", tone.light),
    wash("M6 0L9-31L0-43L4-30L3 0Z", tone.shade),
    pen(outline, tone.line),
  );
}

const crystal: Art = [
  groundShadow(34, 55, 24, 7),
  prism(24, 53, 0.66, -28, sky),
  prism(40, 53, 0.74, 25, sky),
  prism(32, 53, 1.05, 0, lilac),
  plump("M15 54Q17 48 24 50Q31 46 38 50Q47 47 49 54Q33 60 15 54Z", stone, 2),
  wash(twinkle(29, 22, 4.5) + twinkle(49, 31, 2.6), white),
];

const snowman: Art = [
  groundShadow(34, 57, 21, 6),
  pen("M19 41L8 33m4 3l-5 2M45 41l11-9m-4 3l5 2", bark.line, 2),
  plump(disc(32, 45, 15.5, 13), snow, 4),
  plump(disc(32, 25, 12, 11), snow, 3),
  cutout("M36 36l1 10l6-1.5l-2-10Z", coral),
  cutout("M21 31Q32 38 43 31L44 35Q32 43 20 35Z", coral),
  plump("M21 19C20 5 43 5 43 19Q32 15 21 19Z", teal, 2),
  cutout(disc(32, 6.5, 3.2), butter),
  wash(
    discs(
      [
        [28, 24],
        [37, 24],
        [30, 45],
        [30, 51],
      ],
      1.5,
    ),
    plum,
  ),
  wash(disc(25, 28, 2.2, 1.4), blush, 0.6),
  cutout("M32.5 26L41 28.5L32.5 30Z", apricot),
];

const seaRock: Art = [
  wash(disc(32, 48, 30, 12), "#c9f6f4", 0.45),
  wash(cloud(32, 48, 24, 8, 12), white, 0.95),
  plump(
    "M12 47Q13 34 19 29Q21 16 30 16Q39 16 42 29Q47 36 47 48Q30 55 12 47Z",
    stone,
    5,
    wash("M8 43Q30 50 50 43V56H8Z", teal.shade, 0.55),
    pen("M31 28l-3 6l3 4", stone.line, 1.3, 0.55),
  ),
  plump("M39 51Q39 39 47 39Q54 40 54 49Q47 54 39 51Z", stone, 3),
];

const signpost: Art = [
  groundShadow(35, 56, 16, 5),
  tube("M31 12V54", bark, 4.5),
  plump("M13 15H46L56 25L46 35H13Q10 35 10 32V18Q10 15 13 15Z", wood, 2.5),
  cutout("M21 19.5C24 19.5 25.5 24 25.5 26a4.5 4.5 0 0 1-9 0C16.5 24 18 19.5 21 19.5Z", wood, white),
  pen("M31 25H45m-4-4l4 4l-4 4", wood.line, 2),
  wash(slab(23, 54, 16, 3.5, 1.7), bark.shade, 0.5),
];

export const obstacles: Tiles = {
  bush: still(bush),
  "berry-bush": still([bush, berries]),
  rock: still([shadow, boulder(), plump("M42 55Q41 46 50 46Q58 47 58 54Q51 59 42 55Z", stone, 2.5)]),
  "snow-rock": still([
    shadow,
    boulder(),
    plump(
      "M12 31Q17 15 30 15Q44 14 50 30Q50 35 45 33Q41 32 39 36Q35 40 31 35Q28 31 24 35Q20 38 18 34Q12 36 12 31Z",
      snow,
      2.5,
    ),
  ]),
  cactus: still(cactus),
  stump: still(stump),
  hay: still(hay),
  crystal: still([glow(32, 32, 26, 28, lilac.light, 0.5), crystal]),
  snowman: still(snowman),
  "sea-rock": still(seaRock),
  signpost: still(signpost),
};
