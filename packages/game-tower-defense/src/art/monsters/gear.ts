import type { SpriteSource } from "@gridcade/asset-build/sources";
import { at, box, flat, gleam, inked, oval } from "@gridcade/svg-paint";
import { line, outlined, solid } from "../drawing/paint.js";
import { sprite } from "../drawing/sprite.js";
import { gold, ice, ink, iron, red, snow, steel } from "../palette.js";

const RIVETS = [
  [-19, -24],
  [19, -24],
  [-17, 9],
  [17, 9],
] as const;

/** What monsters wear on hard. It is laid over their own frames, and serves as its own icon. */
export const gear: readonly SpriteSource[] = [
  sprite(
    "gear-shield",
    48,
    inked([
      solid("M0-41L32-34V4Q30 28 0 42Q-30 28-32 4V-34Z", iron, 4),
      solid("M0-34L26-29V3Q24 23 0 35Q-24 23-26 3V-29Z", steel, 5, line("M0-34V35M-26-7H26", iron.light, 6)),
      solid(oval(0, -7, 9), gold, 3),
      RIVETS.map(([x, y]) => flat(oval(x, y, 2.6), iron.base)),
    ]),
  ),
  sprite(
    "gear-crown",
    40,
    inked([
      solid("M-23 14L-30-17L-14-4L0-25L14-4L30-17L23 14Z", gold, 4, gleam(-13, 3, 3)),
      solid(box(-25, 10, 50, 10, 4), gold, 3),
      outlined("M0-6L5 1L0 8L-5 1Z", red.base),
      [-30, 0, 30].map((x) => outlined(oval(x, x === 0 ? -27 : -19, 4), ice.light)),
    ]),
  ),
  // From its collar, streaming behind one who walks right.
  sprite(
    "gear-cape",
    116,
    inked([
      solid("M14-6L-30-8Q-62 30-86 88Q-66 84-56 98Q-38 90-26 102Q-8 92 12 98Z", red, 9, [
        line("M-34 22Q-50 56-56 92M-16 30Q-24 66-26 96", red.shade, 3),
      ]),
      at(-18, -8, solid(oval(0, 0, 34, 12), snow, 4, flat(oval(-20, 0, 2, 4) + oval(-6, -4, 2, 4), ink)), {
        turn: -14,
      }),
    ]),
  ),
];
