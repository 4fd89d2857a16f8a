import { bark, dusk, white, wood } from "../palette.js";
import { type Art, cutout, inside, pen, wash } from "../studio/brush.js";
import { disc, slab } from "../studio/outlines.js";
import { still, type Tiles } from "../studio/page.js";

/** Paler than sleepers, so that rails can be read on a bridge. */
const PLANKS: readonly string[] = ["#f7dbab", "#f0cc98", "#f9e0b5", "#f2d09d"];

function plank(outline: string, colour: string, grain: string): Art {
  return [wash(outline, colour), pen(grain, wood.base, 1.1), pen(outline, "#b5825a", 1.3)];
}

function pile(x: number, y: number): Art {
  return [cutout(`M${x - 3.5} ${y}v7q3.5 3 7 0v-7Z`, bark), cutout(disc(x, y, 3.5, 2.3), bark, wood.light)];
}

const eastWest: Art = [
  wash("M0 54H64V63H0Z", dusk, 0.2),
  wash("M0 11H64V59H0Z", bark.shade),
  PLANKS.map((colour, index) =>
    plank(
      slab(index * 16 + 0.5, 8 + (index % 2), 15, 48, 2.5),
      colour,
      `M${index * 16 + 5} ${16 + ((index * 13) % 20)}v12m5-7v9`,
    ),
  ),
  pen("M26 61.5q6 3 12 0", white, 1.4, 0.8),
  pile(32, 4),
  pile(32, 53),
];

const northSouth: Art = [
  wash("M54 0H62V64H54Z", dusk, 0.2),
  wash("M10 0H54V64H10Z", bark.shade),
  PLANKS.map((colour, index) =>
    plank(
      slab(7 + (index % 2), index * 16 + 0.5, 49, 15, 2.5),
      colour,
      `M${16 + ((index * 13) % 20)} ${index * 16 + 5}h12m-7 5h9`,
    ),
  ),
  pile(6, 27),
  pile(58, 27),
];

export const piers: Tiles = {
  "pier-h": still(eastWest),
  "pier-v": still(northSouth),
  // The coast lies inside the ground's tile, so a pier needs one more plank, on that side of it, to reach the turf.
  "pier-end-n": still(inside("M0 0h64v16H0Z", northSouth)),
  "pier-end-e": still(inside("M48 0h16v64H48Z", eastWest)),
  "pier-end-s": still(inside("M0 48h64v16H0Z", northSouth)),
  "pier-end-w": still(inside("M0 0h16v64H0Z", eastWest)),
};
