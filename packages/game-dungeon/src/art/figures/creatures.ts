import type { SpriteSource } from "@gridcade/asset-build/sources";
import { at, box, capsule, type Drawing, flat, inked, type Material, oval, swung } from "@gridcade/svg-paint";
import { CREATURE_KINDS, type CreatureKind, QUIRKS, type Quirk } from "../../rules/index.js";
import {
  blue,
  bone,
  bruteSkin,
  darkWood,
  gluttonSkin,
  gold,
  ink,
  pink,
  red,
  spirit,
  steel,
  tinkerSkin,
  violet,
  white,
  wood,
} from "../palette.js";
import { bleached, line, outlined, solid, sprite } from "../sprite.js";
import { HATS } from "./hats.js";

// A creature faces right, around the centre of its cell, with its feet 38 px below.

type Mood = "blank" | "keen" | "scared" | "asleep" | "hurt";

interface Pose {
  /** Which foot is ahead: -1, 0 or 1. */
  readonly step: number;
  /** Degrees by which the tool is swung forward. */
  readonly swing: number;
  readonly mood: Mood;
}

const STAND: Pose = { step: 0, swing: 0, mood: "blank" };
const POSES: Readonly<Record<string, Pose>> = {
  stand: STAND,
  "walk-0": { step: 1, swing: -8, mood: "blank" },
  "walk-1": { step: -1, swing: 10, mood: "blank" },
  work: { step: 1, swing: 58, mood: "keen" },
  scared: { step: -1, swing: -14, mood: "scared" },
  asleep: { step: 0, swing: 80, mood: "asleep" },
  hit: { step: 0, swing: -14, mood: "hurt" },
};

/** Two eyes of different sizes that never quite agree. */
function eyes(x: number, y: number, size: number, mood: Mood): Drawing {
  return [-1, 1].map((side) => {
    const radius = size * (mood === "scared" ? 1.2 : 1 + side * 0.13);
    const reach = size * 0.65;
    const open = [
      outlined(oval(0, 0, radius), white),
      mood === "scared"
        ? flat(oval(0, 0, 2), ink)
        : flat(oval(mood === "keen" ? 3 : 1 + side * 2, -side * 1.4, size * 0.42), ink),
      mood === "keen" && line(`M${-size} ${-size * (0.9 - side * 0.3)}L${size} ${-size * (0.9 + side * 0.3)}`, ink, 4),
    ];
    const shut =
      mood === "asleep"
        ? `M${-reach} 0Q0 ${size} ${reach} 0`
        : `M${side * reach} ${-reach}L${-side * 3} 0L${side * reach} ${reach}`;
    return at(x + side * size * 1.02, y, mood === "asleep" || mood === "hurt" ? line(shut, ink, 3.2) : open);
  });
}

function feet(apart: number, size: number, skin: Material, step: number): Drawing {
  return [-1, 1].map((side) =>
    solid(oval(side * apart + 2 + side * step * 6, 34 - Math.max(0, side * step) * 6, size, 7), skin, 2),
  );
}

const gaping = (mood: Mood): boolean => mood === "scared" || mood === "hurt";

function brute({ step, swing, mood }: Pose, hat: Drawing): Drawing {
  return [
    feet(14, 12, bruteSkin, step),
    solid(capsule([-30, -10], [-39 - step * 2, 17], 10, 12), bruteSkin, 4),
    [-1, 1].map((side) => at(2, 0, solid("M14-36Q34-36 35-54Q44-30 24-24Z", bone, 2), { scale: [side, 1] })),
    solid("M-34-12C-36-50 38-50 36-12Q35 12 22 30H-20Q-33 12-34-12Z", bruteSkin, 6, [
      flat("M-40 17H40V40H-40Z", darkWood.base),
      line("M-40 17H40", ink, 2.4),
      flat(box(-3, 18, 12, 9), gold.base),
    ]),
    eyes(5, -19, 7.5, mood),
    gaping(mood) ? outlined(oval(5, 2, 11, 8), red.shade) : line("M-13 1Q5 7 23 0", ink, 3.2),
    outlined("M-13 3L-11-9L-4 4ZM15 4L21-10L24 1Z", bone.light),
    at(2, -37, hat),
    swung(swing, 32, 4, [
      solid(capsule([40, 18], [52, -20], 4, 11), wood, 3, flat(oval(54, -22, 2.5) + oval(47, -10, 2), wood.shade)),
      solid(oval(39, 12, 11), bruteSkin, 3),
    ]),
  ];
}

function tinker({ step, swing, mood }: Pose, hat: Drawing): Drawing {
  const droop = mood === "asleep" || mood === "scared" ? 20 : step * 5;
  const ear = swung(
    droop,
    18,
    -18,
    solid("M16-27Q34-36 52-36Q44-10 18-9Z", tinkerSkin, 3, flat("M23-22L42-29Q36-17 23-15Z", pink.base)),
  );
  return [
    feet(9, 9, darkWood, step),
    solid(capsule([-11, 6], [-20 - step * 2, 20], 4, 5.5), tinkerSkin, 2),
    solid("M-11 0H13L17 29Q1 33-15 29Z", violet, 3, [
      flat(box(-5, 14, 13, 10), violet.shade),
      flat(oval(-4, 9, 2) + oval(7, 9, 2), gold.base),
    ]),
    ear,
    at(2, 0, ear, { scale: [-1, 1] }),
    solid(oval(1, -18, 24, 22), tinkerSkin, 4, line("M-24-22H26", darkWood.base, 7)),
    [-1, 1].map((side) => outlined(oval(4 + side * 9, -21, 11.5 + side), gold.base)),
    eyes(4, -21, 8, mood),
    gaping(mood)
      ? outlined(oval(5, -3, 5, 4), red.shade)
      : [outlined(box(3, -5, 7, 6, 1), white), line("M-4-6Q5-3 14-7", ink, 2.6)],
    at(1, -38, hat, { scale: 0.92 }),
    swung(swing, 14, 10, [
      at(26, 18, solid("M-3 8V-14Q-12-18-9-28L-5-33V-23H5V-33L9-28Q12-18 3-14V8Z", steel, 2), { turn: 32 }),
      solid(capsule([13, 8], [26, 17], 4, 5.5), tinkerSkin, 2),
    ]),
  ];
}

function glutton({ step, swing, mood }: Pose, hat: Drawing): Drawing {
  const open =
    mood === "asleep"
      ? oval(6, 1, 5, 4)
      : gaping(mood) || mood === "keen"
        ? oval(6, 3, 17, 12)
        : "M-14-5Q6-1 26-6C24 17-11 17-14-5Z";
  return [
    feet(14, 10, gluttonSkin, step),
    solid(capsule([-32, 2], [-42, 12 + step * 3], 6), gluttonSkin, 2),
    solid("M0-37C24-37 38-14 38 6C38 28 18 33 0 33S-38 28-38 6C-38-14-24-37 0-37Z", gluttonSkin, 6, [
      flat("M-30 6Q4 18 36 4Q30 30 6 33Q-20 30-30 6Z", white),
      line("M-14 14V28M-2 16V32M10 16V32M22 12V28M-22 22H30", blue.base, 3.5, 0.7),
      flat(oval(-20, -8, 6, 4) + oval(30, -10, 5, 4), pink.shade, 0.6),
    ]),
    outlined(open, "#6b1c38"),
    mood !== "asleep" && [outlined("M2 6Q10 1 18 5Q20 18 12 18Q3 18 2 6Z", pink.base), flat("M-5-3H3V3H-4Z", white)],
    eyes(6, -18, 7.5, mood),
    at(1, -34, hat),
    swung(swing, 32, 8, [
      at(43, 10, solid("M-2 12V-14Q-9-16-9-22V-34H-5V-23H-2V-34H2V-23H5V-34H9V-22Q9-16 2-14V12Z", steel, 1), {
        turn: 14,
      }),
      solid(oval(42, 10, 7), gluttonSkin, 2),
    ]),
  ];
}

const BODIES: Readonly<Record<CreatureKind, (pose: Pose, hat: Drawing) => Drawing>> = { brute, tinker, glutton };

export function creature(kind: CreatureKind, quirk?: Quirk, pose: Pose = STAND): Drawing {
  return BODIES[kind](pose, quirk && HATS[quirk]);
}

const ghost = (quirk: Quirk): Drawing => [
  [-1, 1].map((side) => solid(oval(side * 28, 0, 10, 6), spirit, 2)),
  solid("M-25-10C-25-42 25-42 25-10C26 22 10 44-22 42Q-8 34-13 24C-20 14-25 6-25-10Z", spirit, 5),
  line("M-14-15l8 8m0-8l-8 8M6-15l8 8m0-8l-8 8", ink, 3),
  outlined(oval(0, 5, 4, 5), ink),
  at(0, -32, HATS[quirk], { turn: 10, scale: 0.85 }),
];

export const creatures: readonly SpriteSource[] = [
  ...CREATURE_KINDS.flatMap((kind) => [
    ...QUIRKS.flatMap((quirk) =>
      Object.entries(POSES).map(([name, pose]) => {
        const figure = inked(creature(kind, quirk, pose));
        return sprite(`${kind}-${quirk}-${name}`, name === "hit" ? bleached(figure, 0.75) : figure);
      }),
    ),
    sprite(`captive-${kind}`, inked(creature(kind, undefined, { ...STAND, mood: "scared" }), 0.74)),
  ]),
  ...QUIRKS.map((quirk) => sprite(`ghost-${quirk}`, inked(ghost(quirk)))),
];
