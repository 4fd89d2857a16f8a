import {
  butter,
  coral,
  cream,
  dusk,
  leaf,
  moss,
  rose,
  sky,
  snow,
  stone,
  sunlight,
  teal,
  white,
  wood,
} from "../palette.js";
import { type Art, cutout, glow, groundShadow, pen, plump, tube, wash } from "../studio/brush.js";
import { cloud, disc, heart, ovoid, slab } from "../studio/outlines.js";
import { still, type Tiles } from "../studio/page.js";
import { flower } from "./decor.js";

function casement(x: number): Art {
  return [
    plump(`M${x - 8} 101V90a8 8 0 0 1 16 0V101Z`, { ...sky, line: wood.line }, 2.5),
    pen(`M${x} 82V101M${x - 8} 91h16`, wood.line, 1.3),
    wash(cloud(x, 101, 9, 2.6, 7), moss.base),
    cutout(slab(x - 11, 102, 22, 6, 2), wood),
    [-6.5, 0, 6.5].map((dx) => flower(x + dx, 100, 2.3, dx === 0 ? cream : rose)),
  ];
}

const shingles: Art = [36, 48, 60].map((y, row) =>
  pen(`M${row % 2 ? -6 : 1} ${y}${"q7 9 14 0".repeat(10)}`, coral.line, 1.3, 0.4),
);

const cottage: Art = [
  groundShadow(66, 116, 61, 11),
  plump(
    slab(15, 62, 98, 57, 7),
    cream,
    5,
    wash("M10 60H118V82H10Z", dusk, 0.13),
    wash("M10 112H118V122H10Z", stone.base),
    pen("M24 112v7M39 112v7M89 112v7M103 112v7M10 112H118", stone.line, 1.2, 0.5),
  ),
  wash(cloud(101, 7, 5, 3, 6), white, 0.85),
  plump(slab(86, 15, 14, 24, 2), stone, 3),
  cutout(slab(84, 13, 18, 6, 2.5), stone, stone.light),
  plump(
    "M31 25Q64 19 97 25Q106 27 109 37Q114 55 122 67Q125 76 115 76H13Q3 76 6 67Q14 55 19 37Q22 27 31 25Z",
    coral,
    5,
    shingles,
  ),
  plump("M42 79Q49 57 64 47Q79 57 86 79Z", cream, 0),
  wash("M43 77H85V83H43Z", cream.base),
  tube("M40 78Q47 56 64 45Q81 56 88 78", { ...coral, base: coral.light }, 4.5),
  plump(ovoid(64, 67, 16), butter, 2.5),
  plump("M52 118V96a12 12 0 0 1 24 0V118Z", teal, 3, pen("M60 102v16M68 102v16", teal.line, 1.1, 0.4)),
  wash(heart(64, 95, 4), cream.base),
  cutout(disc(71.5, 106, 1.8), butter),
  cutout(slab(48, 117, 32, 6, 3), stone, stone.light),
  casement(32),
  casement(96),
  plump(cloud(13, 114, 8, 6, 7), leaf, 3),
  plump(cloud(115, 115, 7, 5, 7), leaf, 3),
];

const TOWER = "M21 48H43L50 114Q32 122 14 114Z";

const lighthouse: Art = [
  groundShadow(34, 118, 29, 8),
  plump("M9 112Q32 102 55 112V117Q32 129 9 117Z", stone, 3),
  plump(
    TOWER,
    { ...snow, line: coral.line },
    0,
    wash("M10 58Q32 66 54 58V72Q32 80 10 72ZM10 86Q32 95 54 86V100Q32 109 10 100Z", coral.base),
    wash("M37 48H56V124H41Z", dusk, 0.15),
    pen("M24 57L19.5 108", white, 2, 0.5),
  ),
  plump("M26 118V108a6 6 0 0 1 12 0V118Z", teal, 2),
  cutout(disc(32, 82, 3.6, 4.2), sky),
  glow(32, 35, 27, 22, sunlight, 0.55),
  plump(
    slab(22, 26, 20, 21, 2),
    butter,
    2.5,
    wash(disc(32, 35, 5), white),
    pen("M27 26V47M37 26V47", butter.line, 1.1, 0.6),
  ),
  pen("M17 48V41Q32 45 47 41V48M24.5 43v6M32 43.5v6M39.5 43v6", teal.line),
  plump("M15 47Q32 51 49 47Q50 52 46 53Q32 57 18 53Q14 52 15 47Z", teal, 2),
  cutout(disc(32, 10.5, 2.8), butter),
  plump("M18 27Q21 13 32 13Q43 13 46 27Q32 31 18 27Z", coral, 3),
];

export const buildings: Tiles = {
  "cottage-nw": still(cottage, 0, 0),
  "cottage-ne": still(cottage, 1, 0),
  "cottage-sw": still(cottage, 0, 1),
  "cottage-se": still(cottage, 1, 1),
  "lighthouse-top": still(lighthouse, 0, 0),
  "lighthouse-base": still(lighthouse, 0, 1),
};
