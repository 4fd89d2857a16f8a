import { bark, leaf, lilac, plum, stone, teal, white, wood } from "../palette.js";
import { type Art, cutout, glow, groundShadow, inside, pen, plump, put, tube, wash } from "../studio/brush.js";
import { around, cloud, disc, twinkle } from "../studio/outlines.js";
import { animated, still, type Tiles } from "../studio/page.js";

const HOLE = disc(32, 39, 19, 12.5);

export const burrow: Art = [
  groundShadow(33, 45, 30, 16),
  plump(cloud(32, 40, 25.5, 17, 13), { ...wood, base: "#d9a675", shade: bark.base }, 3),
  wash(HOLE, bark.shade),
  inside(HOLE, wash(disc(32, 44, 19, 12), bark.line), wash(disc(32, 48, 16, 11), plum)),
  pen(HOLE, bark.line),
  inside(
    "M13 0H51V39A19 12 0 0 1 13 39Z",
    tube("M26 22H38M26 31H38M26 40H38", { ...wood, base: wood.light }, 2),
    tube("M25 15L26 54M39 15L38 54", { ...wood, base: wood.light }, 2.6),
    glow(32, 53, 16, 12, plum, 0.85),
  ),
  cutout(disc(51, 52, 4.4, 3.2), stone),
  cutout("M11 50Q5 48 5 42Q10 43 11 47Q11 41 15 40Q17 46 13 50Z", leaf),
];

function standingStone(x: number, y: number, lit: boolean): Art {
  return put(
    { x, y },
    lit ? glow(0, -4, 8.5, 10, "#b6fff0", 0.8) : [],
    plump("M-4.8 2Q-6-10 0-10Q6-10 4.8 2Q0 4.5-4.8 2Z", stone, 2),
    wash(twinkle(0, -3.5, 3.8), lit ? white : teal.shade),
    lit ? pen(twinkle(0, -3.5, 3.8), teal.base, 0.9) : [],
  );
}

function portal(frame: number): Art {
  const stones = around(32, 39, 23, 17, 9).map(([x, y], index) => ({
    y,
    art: standingStone(x, y, index % 3 === frame),
  }));
  const arm = (turn: number): Art => put({ turn }, pen("M0 0C6-5 13 2 9 10Q5 17-5 17", white, 2.4, 0.75));
  return [
    glow(32, 38, 31, 25, lilac.base, 0.75),
    cutout(disc(32, 38, 22, 16), lilac, "#9a7cf0"),
    glow(32, 38, 18, 13, "#9ff3ee", 0.95),
    // Three arms, each a ninth of a turn on: the third frame leads back into the first.
    ['<g transform="translate(32 38) scale(1 .72)">', [0, 120, 240].map((turn) => arm(turn - frame * 40)), "</g>"],
    stones.sort((a, b) => a.y - b.y).map(({ art }) => art),
    wash(twinkle(22, 27 - frame * 7, 3.4 - frame * 0.6) + twinkle(42, 27 - ((frame + 1) % 3) * 7, 2.8), white),
  ];
}

export const passages: Tiles = { burrow: still(burrow), portal: animated(3, portal) };
