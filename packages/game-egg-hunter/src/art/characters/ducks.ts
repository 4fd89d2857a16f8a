import { apricot, bark, blush, butter, cream, plum, sky, snow, type Tone, teal, white, wood } from "../palette.js";
import { type Art, cutout, pen, plump, put, wash } from "../studio/brush.js";
import { disc } from "../studio/outlines.js";
import type { Tiles } from "../studio/page.js";
import { type Pose, walkCycle } from "./gait.js";

export interface Breed {
  readonly head: Tone;
  readonly body: Tone;
  readonly wing: Tone;
  readonly bill: Tone;
  readonly bodyMarks?: Art;
  readonly wingMarks?: Art;
}

export const pekin: Breed = { head: snow, body: snow, wing: snow, bill: apricot };
const yellow: Breed = { head: butter, body: butter, wing: butter, bill: apricot };
const mallard: Breed = {
  head: { ...teal, light: "#8be0ad", base: "#47bb8c", shade: "#2f9c82" },
  body: { ...cream, base: "#f1e9e0", shade: "#d8c9c2", line: bark.line },
  wing: bark,
  bill: butter,
  bodyMarks: [wash(disc(46, 42, 11, 11), bark.base), wash(disc(39, 34.5, 10, 6.3), white)],
  wingMarks: pen("M23 39l-1 11", sky.shade, 3.4),
};
const brown: Breed = {
  head: { ...wood, base: "#d9a273", shade: "#c08860" },
  body: { ...wood, base: "#d9a273", shade: "#c08860" },
  wing: bark,
  bill: apricot,
  bodyMarks: pen("M39 43q1.5 2 3 0M36 48q1.5 2 3 0M42 47q1.5 2 3 0", cream.base, 1.2),
  wingMarks: pen("M24 42q1.5 2 3 0M28 45q1.5 2 3 0", wood.light, 1.2),
};

/** Centred on the origin, looking right. */
function duckHead({ head, bill }: Breed): Art {
  return [
    cutout("M-3-8Q-7-12-5-14Q-2-13.5-.5-11Q0-15 3-14.5Q3.5-11 2-8Z", head),
    plump(disc(0, 0, 11, 10.3), head, 2.2),
    wash(disc(-4, 4, 2.7, 1.8), blush, 0.75),
    wash(disc(-0.6, -0.8, 1.9, 2.5) + disc(7.6, -1.6, 1.4, 2.2), plum),
    wash(disc(-1.2, -1.7, 0.8) + disc(7.2, -2.4, 0.6), white),
    plump("M3 4Q4.5.5 8 1.2Q11 2.6 14.5 2Q17 3.5 14.5 6Q11 8.6 6 7.6Q3 7 3 4Z", bill, 1.6),
  ];
}

function foot(x: number, y: number, turn: number): Art {
  return put({ x, y, turn }, cutout("M-1.3-6H1.3V-2Q6-2 6.5 1Q2 2.6-2 1.2Z", apricot));
}

export function duck(breed: Breed, { stride, lift }: Pose): Art {
  return [
    foot(34 - stride * 4.5, lift < 0 ? 54 : 56, stride * 16),
    foot(26 + stride * 4.5, lift > 0 ? 54.5 : 57, -stride * 16),
    put(
      { y: -1.4 * Math.abs(lift), turn: stride * 6, pivot: [31, 50] },
      plump(
        "M11 33Q16 37 23 35Q32 31 41 34Q48 38 47 45Q45 53.5 30 53.5Q11 53.5 9.5 36Q9.5 32.5 11 33Z",
        breed.body,
        3,
        breed.bodyMarks ?? [],
      ),
      put(
        { turn: Math.abs(lift) * 14, pivot: [32, 42] },
        plump("M18 40Q25 40.5 29 39Q35 39 34.5 44Q33 49.5 26 48.5Q19 47 18 40Z", breed.wing, 2, breed.wingMarks ?? []),
      ),
      put({ x: 39 + stride * 0.6, y: 27.5, turn: -stride * 5 }, duckHead(breed)),
    ),
  ];
}

/** A ball of down, with its feet on the origin. */
export function duckling(): Art {
  return [
    foot(-4, -1, 0),
    foot(3, -1.5, 0),
    plump("M-13-15Q-8-13-4-15H7Q11-11 9-7Q6-3-1-3Q-13-3-13-15Z", butter, 2),
    pen("M-7-10Q-4-5.5 1-9", butter.line),
    put({ x: 3, y: -21 }, duckHead(yellow)),
  ];
}

export const ducks: Tiles = Object.fromEntries(
  [pekin, yellow, mallard, brown].map((breed, index) => [`duck-${index}`, walkCycle((pose) => duck(breed, pose))]),
);
