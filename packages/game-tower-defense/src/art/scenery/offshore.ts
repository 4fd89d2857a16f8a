import type { SpriteSource } from "@gridcade/asset-build/sources";
import { at, boulder, cloud, type Drawing, flat, oval, shaded } from "@gridcade/svg-paint";
import { line } from "../drawing/paint.js";
import { sprite } from "../drawing/sprite.js";
import { blue, bone, darkWood, foliage, granite, night, red, sand, sea, white, wood } from "../palette.js";

// Decoration has no dark outline: that is kept for what the player must heed.

function foam(y: number, rx: number): Drawing {
  return [
    flat(oval(0, y, rx + 12, rx * 0.4 + 7), sea.light, 0.35),
    flat(cloud(0, y, rx, rx * 0.38, 11, rx), white, 0.85),
  ];
}

const reef: Drawing = [
  foam(14, 38),
  shaded(boulder(-8, -2, 22, 21, 3), granite, 7),
  shaded(boulder(18, 10, 13, 11, 5), granite, 4),
  line("M-18-38q6-7 10 0q5-7 11-2M12-48q4-5 8 0q4-5 8-1", white, 2.6),
];

const islet: Drawing = [
  foam(20, 46),
  shaded(oval(0, 16, 37, 14), sand, 4),
  line("M-4 16Q-6-8 6-26", darkWood.light, 7),
  [-150, -105, -55, -15, 25, 165].map((turn) =>
    at(6, -27, shaded("M0 0Q16-13 35 4Q16 2 0 0Z", foliage, 2), { turn, scale: [1, turn < -90 || turn > 90 ? -1 : 1] }),
  ),
  flat(oval(3, -23, 3.6) + oval(10, -22, 3.6), darkWood.base),
];

const boat: Drawing = [
  foam(26, 38),
  line("M0 16V-46", darkWood.base, 3.5),
  shaded("M4-42Q32-20 32 6H4Z", bone, 3, flat("M0-16H40v9H0Z", red.base)),
  shaded("M-4-34Q-14-10-28 6H-4Z", bone, 3),
  flat("M0-48l-15 4l15 5Z", red.base),
  shaded("M-36 10H38Q30 30 18 30H-22Q-32 26-36 10Z", wood, 4, line("M-36 18H38", wood.shade, 2)),
];

const whale: Drawing = [
  foam(18, 42),
  shaded("M-20 16Q-32 10-34-4Q-46-4-48-16Q-38-18-32-11Q-28-20-18-19Q-18-8-26-4Q-22 6-10 6Z", blue, 2),
  shaded("M-20 20Q-14-12 14-12Q38-10 38 20Q8 27-20 20Z", blue, 5, flat(oval(30, 22, 22, 8), blue.light)),
  flat(oval(22, 5, 2.8), night.shade),
  line("M12-16V-28q-2-9-11-5M12-28q2-9 11-5", white, 3.4),
];

export const offshore: readonly SpriteSource[] = Object.entries({ reef, islet, boat, whale }).map(([name, drawing]) =>
  sprite(`offshore-${name}`, 64, drawing),
);
