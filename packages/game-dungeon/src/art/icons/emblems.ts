import { at, box, capsule, type Drawing, flat, gleam, type Material, oval, star } from "@gridcade/svg-paint";
import { bone, darkWood, gold, ink, meat, red, rock, steel, white, wood } from "../palette.js";
import { line, outlined, solid } from "../sprite.js";

// Motifs that the floor, the bubbles and the icons share, so that one thing looks the same everywhere.
// All are centred, and about 84 px across.

const HEART = "M0-18C8-42 42-36 40-10C39 10 14 26 0 38C-14 26-39 10-40-10C-42-36-8-42 0-18Z";

export function heart(): Drawing {
  return solid(HEART, red, 7, gleam(-21, -17, 9));
}

export function skull(): Drawing {
  return solid("M-36-4C-38-50 38-50 36-4Q36 14 21 19V33Q0 41-21 33V19Q-36 14-36-4Z", bone, 6, [
    flat(oval(-15, -2, 10.5, 11.5) + oval(15, -2, 10.5, 11.5), ink),
    flat("M0 9L6 20H-6Z", ink),
    line("M-8 28V38M8 28V38", ink, 3.5),
  ]);
}

export function longBone(): Drawing {
  return outlined("M-26-5C-32-20-48-8-38 0C-48 8-32 20-26 5H26C32 20 48 8 38 0C48-8 32-20 26-5Z", bone.base);
}

export function drumstick(): Drawing {
  return at(
    0,
    0,
    [
      at(10, 0, longBone()),
      solid("M20-9C6-14-4-28-22-27C-54-24-54 24-22 27C-4 28 6 14 20 9Z", meat, 6, [
        gleam(-26, -13, 8),
        line("M-14 4l5 9M-3 0l4 8", meat.shade, 3),
      ]),
    ],
    { turn: -35 },
  );
}

export function sword(turn = 45): Drawing {
  return at(
    0,
    0,
    [
      solid(box(-5, 22, 10, 22, 3), wood, 2),
      solid("M0-56L12-40V20H-12V-40Z", steel, 3, flat("M0-56L12-40V20H0Z", steel.shade, 0.6)),
      solid(capsule([-19, 22], [19, 22], 6), gold, 2),
      outlined(oval(0, 46, 7), gold.base),
    ],
    { turn },
  );
}

export function coin(): Drawing {
  return solid(oval(0, 0, 36), gold, 6, [
    line(oval(0, 0, 25), gold.shade, 4),
    flat(star(0, 0, 17, 7, 4), gold.shade),
    gleam(-20, -21, 7),
  ]);
}

export function gem(colour: Material): Drawing {
  return solid("M-22-30H22L40-8L0 38L-40-8Z", colour, 5, [
    flat("M-14-8L0-30L14-8L0 38Z", colour.light, 0.7),
    line("M-40-8H40", white, 2.5, 0.7),
  ]);
}

/** Pointing down. */
export function arrow(colour: Material): Drawing {
  return solid("M-15-38H15V-2H35L0 40L-35-2H-15Z", colour, 5);
}

export function steps(): Drawing {
  return [
    solid("M-44-30H-16V-8H12V14H42V40H-44Z", rock, 5, line("M-44-27H-18M-16-5H10M12 17H42", bone.light, 5)),
    at(24, -22, arrow(gold), { scale: 0.55 }),
  ];
}

export function twinkle(x: number, y: number, size: number, colour = white): Drawing {
  return flat(star(x, y, size, size * 0.3, 4), colour);
}

/** A thick outlined stroke, for signs. */
export function stroke(path: string, colour: string, width: number): Drawing {
  return [line(path, ink, width + 7), line(path, colour, width)];
}

/** Which of nine places, in reading order, hold a pip. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function die(value: number): Drawing {
  const pip = (place: number): Drawing =>
    flat(
      oval(((place % 3) - 1) * 22 - 1, (Math.floor(place / 3) - 1) * 22 - 1, value === 1 ? 14 : 8.8),
      value === 1 ? red.shade : darkWood.shade,
    );
  return solid(box(-45, -45, 90, 90, 18), bone, 6, [
    gleam(-33, -35, 5),
    [...(PIPS[value - 1] ?? "")].map(Number).map(pip),
  ]);
}
