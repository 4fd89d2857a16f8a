import type { SpriteSource } from "@gridcade/asset-build/sources";
import { at, boulder, box, type Drawing, faded, flat, gleam, glow, inked, oval, times } from "@gridcade/svg-paint";
import { arrow, drumstick, gem, longBone, twinkle } from "../icons/emblems.js";
import { bone, darkness, darkWood, gold, ink, iron, red, rock, spirit, steel, white, wood } from "../palette.js";
import { groundShadow, line, outlined, solid, sprite } from "../sprite.js";

export function doorLeaf(): Drawing {
  return [
    solid("M-46 46V-22C-46-66 46-66 46-22V46Z", wood, 5, [
      line("M-23-60V46M0-60V46M23-60V46", wood.shade, 3),
      [-22, 22].map((y) => [
        flat(box(-48, y - 5, 96, 10), iron.shade),
        [-34, -12, 12, 34].map((x) => flat(oval(x, y, 2.2), steel.base)),
      ]),
    ]),
    line(oval(26, 2, 8), ink, 8),
    line(oval(26, 2, 8), gold.base, 3.5),
  ];
}

const arch = solid(
  "M-64 52V-26C-64-88 64-88 64-26V52H46V-22C46-66-46-66-46-22V52Z",
  rock,
  3,
  line("M-64 18H64M-64-16H64M-52-58L-30-40M52-58L30-40M-10-76L-7-50M10-76L7-50", rock.shade, 3),
);
const jambs = (y: number): Drawing => solid(box(-15, y, 30, 26, 4), rock, 3);
const leafFromAbove = [
  solid(box(-11, -70, 22, 118, 3), wood, 3, [
    line("M0-70V8", wood.shade, 2.5),
    flat("M-11 8H11V50H-11Z", darkWood.base),
    [-50, -14, 26].map((y) => flat(box(-12, y, 24, 8), iron.shade)),
  ]),
  [-16, 16].map((x) => outlined(oval(x, -4, 5), gold.base)),
];

const bands = (top: number): Drawing => [-26, 26].map((x) => flat(box(x - 5, top, 10, 80), gold.base));
const coffer = solid(box(-40, 0, 80, 36, 4), wood, 5, [line("M-40 18H40", wood.shade), bands(0)]);

export function chest(): Drawing {
  return [
    coffer,
    solid("M-42 3V-10Q-42-32-22-32H22Q42-32 42-10V3Z", wood, 4, [
      line("M-42-14H42", wood.shade),
      bands(-34),
      gleam(-26, -22, 5),
    ]),
    solid(box(-9, -6, 18, 22, 5), gold, 2, flat(`${oval(0, 3, 3.4)}M-1.5 3h3v8h-3Z`, ink)),
  ];
}

const emptyChest = [solid(box(-38, -40, 76, 30, 8), darkWood, 3), outlined("M-36-14H36L40 2H-40Z", "#2b1a22"), coffer];

export function mushroom(): Drawing {
  return [
    solid("M-11-4H11Q12 16 16 30Q0 40-16 30Q-12 16-11-4Z", bone, 4),
    solid(
      "M-40 0C-40-48 40-48 40 0Q38 9 0 9T-40 0Z",
      red,
      6,
      flat(oval(-18, -14, 8, 7) + oval(8, -24, 7, 5) + oval(24, -6, 7, 6) + oval(0, -3, 5, 4), white),
    ),
  ];
}

export function shrine(lit: boolean): Drawing {
  return [
    solid(box(-36, 26, 72, 16, 4), rock, 3),
    solid("M-20 28L-16-2H16L20 28Z", rock, 4, line("M0 7L6 15L0 23L-6 15Z", lit ? spirit.shade : rock.shade, 4)),
    solid("M-32-12H32Q30 4 16 4H-16Q-30 4-32-12Z", lit ? gold : iron, 3),
    lit &&
      solid(
        "M0-12C-26-14-20-34-10-42Q-8-34-4-36Q-4-48 4-58C8-42 32-18 0-12Z",
        spirit,
        3,
        flat(oval(0, -22, 7, 9), white),
      ),
  ];
}

const cageFloor = solid(box(-44, 28, 88, 14, 5), rock, 3);
const cageRoof = [
  line(oval(0, -58, 7), ink, 8),
  line(oval(0, -58, 7), steel.shade, 3),
  solid("M-44-32Q-36-54 0-54T44-32Z", rock, 3),
];
const bars = (xs: readonly number[]): Drawing => xs.map((x) => outlined(box(x - 2.5, -34, 5, 64), steel.base));

export function cage(): Drawing {
  return [
    bars([-39, -17, 20, 39]),
    cageFloor,
    cageRoof,
    solid(box(24, 4, 18, 16, 3), gold, 2, flat(oval(33, 12, 2.6), ink)),
  ];
}

function stairs(): Drawing {
  const tones = [rock.light, rock.base, rock.shade, "#433c58"];
  return [
    solid(box(-56, -54, 112, 110, 8), rock, 3, line("M-56-18H56M-56 18H56M-18-54V-40M18-54V-40", rock.shade, 2.5)),
    outlined(box(-42, -42, 84, 98, 3), darkness),
    tones.map((tone, i) => flat(box(-40 + i * 4, 35 - i * 19, 80 - i * 8, 19 - i * 1.5 - 2, 2), tone)),
    at(0, -14, arrow(gold), { scale: 0.6 }),
  ];
}

export function rubble(): Drawing {
  const stones = [
    [0, -20, 27],
    [-27, 8, 25],
    [26, 6, 26],
    [-2, 24, 22],
    [-40, 33, 11],
    [38, 34, 13],
  ];
  return stones.map(([x = 0, y = 0, size = 0], i) => solid(boulder(x, y, size, size * 0.85, i + 3), rock, size / 4));
}

export function lure(): Drawing {
  return [
    [
      [-24, 30],
      [22, 31],
      [0, 34],
      [-12, 24],
      [12, 24],
    ].map(([x = 0, y = 0]) => solid(oval(x, y, 14, 7), gold, 2)),
    at(0, -4, gem(red), { scale: 0.8 }),
    twinkle(26, -30, 13),
  ];
}

const plate = solid(oval(0, 20, 40, 18), steel, 3, line(oval(0, 20, 29, 11), steel.shade, 2));
const standing = (drawing: Drawing, radius = 52): Drawing => [groundShadow(36, radius), inked(drawing)];

const DRAWINGS: Record<string, Drawing> = {
  "door-across": inked([at(0, 6, doorLeaf()), arch]),
  "door-across-spent": inked([solid("M-46-30L-28-20V60L-46 52Z", wood, 3), arch]),
  "door-along": inked([jambs(-86), leafFromAbove, jambs(42)]),
  "door-along-spent": inked([
    solid(box(8, -74, 52, 34, 3), wood, 3, line("M26-74V-40M43-74V-40", wood.shade)),
    jambs(-86),
    jambs(42),
  ]),
  chest: standing(chest()),
  "chest-spent": standing(emptyChest),
  food: standing([plate, at(2, 2, drumstick(), { scale: 0.78, turn: 15 })], 46),
  "food-spent": faded(0.7, inked([plate, at(0, 17, longBone(), { scale: 0.55, turn: -12 })])),
  mushroom: standing(mushroom(), 34),
  "mushroom-spent": standing(solid("M-12 16L-6 20L0 14L6 20L12 15L15 30Q0 39-15 30Z", bone, 3), 24),
  shrine: [glow(0, -24, 70, 70, spirit.shade, 0.5, 0.1), standing(shrine(true))],
  "shrine-spent": standing(shrine(false)),
  cage: inked(cage()),
  "cage-back": [groundShadow(38, 56), flat(box(-40, -34, 80, 66), darkness, 0.55)],
  "cage-spent": standing([
    bars([-38, 38]),
    line("M-14-32Q-16-10-28 0M14-32Q16-10 28 0", steel.base, 4),
    cageFloor,
    cageRoof,
  ]),
  stairs: [glow(0, 0, 96, 96, gold.base, 0.55, 0.5), inked(stairs())],
  "stairs-spent": inked(stairs()),
  rubble: standing(rubble(), 62),
  "rubble-spent": faded(
    0.75,
    inked(times(5, (i) => solid(boulder(((i * 37) % 76) - 38, ((i * 29) % 56) - 22, 8, 6, i), rock, 2))),
  ),
  lure: [glow(0, 4, 62, 62, gold.base, 0.5, 0.1), standing(lure(), 44)],
  "lure-spent": faded(
    0.7,
    inked([-16, 4, 20].map((x, i) => at(x, 20 + (i % 2) * 9, solid("M-8 5L-2-8L9 3Z", iron, 2), { turn: i * 70 }))),
  ),
};

export const furniture: readonly SpriteSource[] = Object.entries(DRAWINGS).map(([name, drawing]) =>
  sprite(`thing-${name}`, drawing),
);
