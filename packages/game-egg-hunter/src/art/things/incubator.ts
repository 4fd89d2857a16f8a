import { apricot, butter, coral, cream, sky, straw, sunlight, white } from "../palette.js";
import { type Art, cutout, glow, groundShadow, inside, pen, plump, wash } from "../studio/brush.js";
import { cloud, disc, ovoid, slab } from "../studio/outlines.js";
import { animated, type Tiles } from "../studio/page.js";

const DOME = "M9 43V32C9 1 55 1 55 32V43Q32 51 9 43Z";

export function incubator(bright: boolean, clutch: Art = []): Art {
  return [
    cutout(slab(11, 54, 9, 7, 3) + slab(44, 54, 9, 7, 3), coral, coral.shade),
    wash(DOME, "#e2f6fb", 0.88),
    inside(
      DOME,
      glow(32, 32, 25, 22, sunlight, bright ? 0.95 : 0.55),
      wash("M27 19H37L50 44H14Z", "#fff8cf", bright ? 0.85 : 0.45),
      plump(cloud(32, 41, 19, 7.5, 12), straw, 2),
      wash(disc(32, 39.5, 12, 3.4), straw.line, 0.55),
      clutch,
      cutout("M10 46Q13 39 19 43Q24 41 28 44Q33 42 37 44Q43 41 47 43Q52 40 54 46V54H10Z", straw),
      pen("M15 33l4 5M48 32l-3 5", straw.line, 1.1),
    ),
    cutout(disc(32, 19, 4.2), butter, bright ? white : butter.light),
    plump("M23 18Q24 10 32 10Q40 10 41 18Z", apricot, 1.5),
    pen(DOME, sky.line),
    pen("M14 28Q15 20 20 16M13.5 33v1", white, 2.4),
    cutout("M26 9Q26 3.5 32 3.5Q38 3.5 38 9Z", coral),
    plump("M5 46Q5 42 9 43Q32 50 55 43Q59 42 59 46V51Q59 59 32 60Q5 59 5 51Z", coral, 3),
    wash(ovoid(32, 53.2, 9), cream.base),
    wash(disc(16, 51.5, 2), bright ? butter.light : butter.shade),
    wash(disc(48, 51.5, 2), bright ? butter.shade : butter.light),
  ];
}

export const incubators: Tiles = {
  incubator: animated(2, (frame) => [
    glow(32, 30, 31, 29, sunlight, frame === 1 ? 0.6 : 0.3),
    groundShadow(33, 57, 30, 6.5),
    incubator(frame === 1),
  ]),
};
