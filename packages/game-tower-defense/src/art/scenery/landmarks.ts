import type { SpriteSource } from "@gridcade/asset-build/sources";
import { around, at, boulder, box, type Drawing, flat, glow, inked, oval, times } from "@gridcade/svg-paint";
import { pennant, twinkle } from "../drawing/emblems.js";
import { battlements, roundWall } from "../drawing/masonry.js";
import { groundShadow, line, outlined, solid } from "../drawing/paint.js";
import { sprite } from "../drawing/sprite.js";
import {
  blue,
  bone,
  earth,
  flame,
  gold,
  granite,
  ink,
  pink,
  plum,
  red,
  stone,
  violet,
  white,
  wood,
} from "../palette.js";

/** It lies flat on the ground, so that monsters may leave it by any side. */
function portal(frame: number): Drawing {
  const arm = "M0 0C8-12 26-10 30 8C32 20 26 32 14 42C40 30 46 4 34-12C22-26 2-18 0 0Z";
  // Three arms, each moving a quarter of the gap a frame: the loop closes.
  const swirl = (offset: number, colour: string, scale: number): Drawing =>
    times(3, (i) => at(0, 0, flat(arm, colour), { turn: i * 120 - frame * 30 + offset, scale }));
  const kerb = (turns: number): Drawing =>
    solid(boulder(...around(turns, 49, 40), 11.5, 9.5, Math.round(turns * 50)), granite, 4);
  const menhir = (x: number, y: number, lean: number): Drawing =>
    at(
      x,
      y,
      solid("M-10 4L-11-18L-3-34L8-25L11 4Q0 10-10 4Z", granite, 5, [
        glow(-1, -12, 10, 14, pink.base, 0.4 + 0.15 * Math.abs(frame - 2)),
        line("M1-21L-4-13L3-11L-2-3", pink.light, 2.6),
      ]),
      { turn: lean },
    );
  return [
    groundShadow(2, 6, 68, 56),
    inked([
      solid(oval(0, 0, 48, 39), { ...plum, light: plum.shade }, 2, [
        at(0, 1, [swirl(60, violet.base, 1.15), swirl(0, pink.shade, 0.95), swirl(8, pink.base, 0.6)], {
          scale: [1, 0.8],
        }),
        glow(0, 1, 20, 16, white, 0.95, 0.2),
      ]),
      [0.75, 0.68, 0.82, 0.54, 0.96].map(kerb),
      menhir(-37, -24, -8),
      menhir(37, -24, 8),
      [0.47, 0.03, 0.395, 0.105, 0.32, 0.18, 0.25].map(kerb),
    ]),
    times(3, (i) => {
      const rise = (frame + i * 3) % 4;
      return twinkle(-18 + i * 18, -10 - rise * 12, 7 - rise * 1.2, pink.light);
    }),
  ];
}

function keep(): Drawing {
  const window = (x: number, y: number): Drawing => outlined(`M${x - 3.5} ${y}v-7a3.5 3.5 0 0 1 7 0v7Z`, gold.base);
  const roof = (radius: number, height: number): Drawing =>
    solid(
      `M0 ${-height}Q${radius * 0.4} ${-height * 0.35} ${radius} 0Q0 ${radius * 0.75} ${-radius} 0Q${-radius * 0.4} ${-height * 0.35} 0 ${-height}Z`,
      blue,
      6,
      [line(`M${-radius} ${-height * 0.34}Q0 ${-height * 0.05} ${radius} ${-height * 0.34}`, blue.shade, 2)],
    );
  const turret = (x: number): Drawing =>
    at(x, 0, [roundWall(-8, 38, 15, 17, stone), window(0, 20), at(0, -9, roof(20, 34))]);
  return [
    groundShadow(4, 34, 70, 28),
    inked([
      roundWall(-44, 10, 26, 29, stone),
      window(-9, -14),
      window(9, -14),
      roundWall(-50, -42, 32, 30, stone),
      battlements(-50, 32, stone, [at(0, -78, pennant(26, red)), at(0, -53, roof(21, 32))]),
      solid(
        "M-34-4h12v7h8v-7h10v7h8v-7h10v7h8v-7h12V44H-34Z",
        stone,
        4,
        line("M-34 14H34M-34 28H34M-18 14V28M19 28V42", stone.shade, 2),
      ),
      outlined("M-17 45V27a17 17 0 0 1 34 0V45Z", stone.light),
      solid("M-12 45V27a12 12 0 0 1 24 0V45Z", wood, 3, [
        line("M0 14V45", ink, 2),
        flat(oval(-4, 33, 1.8) + oval(4, 33, 1.8), ink),
      ]),
      solid(box(-20, 44, 40, 6), stone, 2),
      turret(-42),
      turret(42),
    ]),
  ];
}

function ruin(): Drawing {
  const stump = (x: number, shape: string): Drawing =>
    at(x, 0, solid(shape, stone, 5, line("M-20 14H20M-20 28H20M-4 14V28M6 28V42", stone.shade, 2)));
  const rubble = (x: number, y: number, size: number): Drawing => solid(boulder(x, y, size, size * 0.75, x), stone, 3);
  return [
    groundShadow(4, 34, 70, 28),
    inked([
      solid("M-28 20V-22l10 6l6-16l12 18l9-6l8 16l11-4V20Z", granite, 6, flat(box(-14, -8, 7, 11, 3), ink)),
      at(26, -2, pennant(30, red), { turn: 32 }),
      solid("M-34 10l12 6l8-8l12 10l12-6l10 10l14-6V44H-34Z", stone, 4, flat("M-12 45V34a12 12 0 0 1 24 0V45Z", ink)),
      stump(-42, "M-16 40V-4l9 8l7-10l7 14l9-3V40Q0 50-16 40Z"),
      stump(42, "M-16 40V16l9-6l8 10l7-6l8 8V40Q0 50-16 40Z"),
      at(16, 49, solid(box(-14, -5, 28, 10), wood, 2), { turn: -14 }),
      rubble(-24, 47, 10),
      rubble(-54, 48, 7),
      rubble(52, 48, 9),
    ]),
  ];
}

/** It burns upward from (0, 0). */
function fire(frame: number): Drawing {
  const lean = (frame - 1) * 5;
  const tongue = `M0 2C-17 2-16-14 ${-11 - lean / 2}-24Q-8-18-5-18Q-6-30 ${lean}-40Q5-26 9-22Q12-24 ${12 + lean / 2}-28C18-12 16 2 0 2Z`;
  return [
    times(3, (i) =>
      flat(oval(3 * i + lean / 3, -42 - 14 * i - 4 * frame, 7 + 2 * i + frame / 2), granite.shade, 0.6 - 0.15 * i),
    ),
    glow(0, -12, 28, 28, flame.light, 0.5),
    line(tongue, flame.shade, 4),
    flat(tongue, flame.base),
    at(0, 0, flat(tongue, flame.light), { scale: [-0.55, 0.6] }),
  ];
}

const chevron = "M-7-13L8 0L-7 13";

export const landmarks: readonly SpriteSource[] = [
  ...times(4, (frame) => sprite(`portal-${frame}`, 76, portal(frame))),
  sprite("keep", 116, keep()),
  sprite("keep-ruin", 80, ruin()),
  ...times(3, (frame) => sprite(`fire-${frame}`, 96, fire(frame))),
  sprite("chevron", 24, [line(chevron, earth.light, 11, 0.8), line(chevron, bone.base, 7)]),
];
