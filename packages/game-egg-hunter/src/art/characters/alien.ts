import { blush, butter, coral, cream, lilac, plum, sky, teal, white, wood } from "../palette.js";
import { type Art, cutout, pen, plump, put, tube, wash } from "../studio/brush.js";
import { disc, ovoid, slab } from "../studio/outlines.js";
import type { Tiles } from "../studio/page.js";
import { type Pose, walkCycle } from "./gait.js";

function eye(x: number, rx: number): Art {
  return [
    wash(disc(x, 1.5, rx, 4.5), plum),
    wash(disc(x + 0.2, 3.9, rx * 0.62, 1.5), "#8f74d8"),
    wash(disc(x - 0.9, -0.4, 1.45) + disc(x + 1.3, 2.6, 0.65), white),
  ];
}

function antenna(root: number, tip: number, top: number): Art {
  return [tube(`M${root} -10Q${root} ${top + 3} ${tip} ${top}`, lilac, 1.1), plump(disc(tip, top, 3), butter, 1.2)];
}

/** Centred on the origin. `gaze` slides the face to the right; `sway` swings the antennae. */
export function alienHead(gaze: number, sway: number): Art {
  return [
    antenna(-5, -9 + sway, -18.5),
    antenna(6, 10 + sway, -19),
    plump(disc(-15.5, 2, 3.4, 4), lilac, 1.2),
    plump(disc(15.5 - gaze * 0.5, 2, 3.4, 4), lilac, 1.2),
    plump("M0-13C10-13 16-6 16 2C16 10 9 12.5 0 12.5C-9 12.5-16 10-16 2C-16-6-10-13 0-13Z", lilac, 2.4),
    wash(disc(-8, -7, 1.7, 1.2) + disc(-4, -9, 1.1, 0.8), lilac.light),
    put(
      { x: gaze },
      wash(disc(-10, 6.6, 2.8, 1.7) + disc(10 - gaze * 0.3, 6.6, 2.8 - gaze * 0.2, 1.7), blush, 0.85),
      eye(-5.8, 3.4),
      eye(5.8, 3.4 - gaze * 0.1),
      wash("M-2.2 6.3H2.4Q2.2 9.6.1 9.6Q-2 9.6-2.2 6.3Z", plum),
      wash(disc(0.1, 8.6, 1.3, 0.8), blush),
    ),
  ];
}

export function boot(x: number, y: number, turn: number): Art {
  return put({ x, y, turn }, cutout("M-3-5H2.5V-2.5Q6-2.5 5.5 1Q5.5 2 4 2H-2Q-3 2-3 1Z", coral));
}

const basket: Art = [
  put({ x: 13.5, y: 36, turn: -18 }, plump(ovoid(0, 0, 11), cream, 1.5)),
  put({ x: 20.5, y: 37, turn: 8 }, plump(ovoid(0, 0, 10), sky, 1.5)),
  plump(
    "M9 40H28L26 50Q25.5 53 22 53H15Q11.5 53 11 50Z",
    wood,
    2,
    pen("M9 45H28M9 49H28M15 41V53M21 41V53", wood.line, 1, 0.45),
  ),
  cutout(slab(7.5, 38, 21, 4, 2), wood, wood.light),
];

function player({ stride, lift }: Pose): Art {
  const hop = -1.6 * Math.abs(lift);
  return [
    boot(37.5 - stride * 5.5, lift < 0 ? 53.5 : 56, stride * 16),
    boot(30.5 + stride * 5.5, lift > 0 ? 54 : 56.5, -stride * 16),
    put(
      { y: hop },
      put({ turn: stride * 4, pivot: [26, 42] }, basket),
      tube(`M40 43L${44.5 + stride} ${47 - stride * 2}`, lilac, 3),
      plump("M28 38H40Q44 45 43 50Q42 53.5 34 53.5Q26 53.5 25.5 50Q24.5 45 28 38Z", teal, 2.2),
      wash(disc(37.5, 47, 2.2), butter.base),
      pen("M31 40Q32 46 26 48", wood.line, 1.8),
      tube(`M30 44L${29.5 - stride * 4} ${48.5 - Math.abs(stride)}`, lilac, 3),
      put({ x: 35, y: 28.5, turn: stride * 2 }, alienHead(3, -stride * 1.6 + hop * 0.6)),
    ),
  ];
}

export const aliens: Tiles = { player: walkCycle(player) };
