import { at, box, type Drawing, flat, gleam, oval } from "@gridcade/svg-paint";
import type { Relic } from "../../rules/index.js";
import { blue, gold, green, ink, pink, spirit, violet } from "../palette.js";
import { line, outlined, solid } from "../sprite.js";
import { die, stroke, twinkle } from "./emblems.js";

const small = (value: number, x: number, y: number, scale: number, turn = 0): Drawing =>
  at(x, y, die(value), { scale, turn });

/** Pointing right, before it is turned. */
const head = (x: number, y: number, turn: number, colour: string): Drawing =>
  at(x, y, outlined("M-7-14L13 0L-7 14Z", colour), { turn });

/** Each has a die in it, and an outline of its own: a ring, two corners, a pig. */
export const RELIC_FACES: Record<Relic, Drawing> = {
  reroll: [
    stroke("M33 17A37 37 0 1 1 24-28", green.base, 10),
    head(30, -22, 52, green.base),
    small(5, 0, 0, 0.46, 16),
    twinkle(-34, -34, 11, gold.light),
  ],
  swap: [
    small(1, -21, -21, 0.48, -8),
    small(6, 21, 21, 0.48, 8),
    stroke("M10-36Q33-38 33-19", blue.base, 8),
    head(33, -14, 90, blue.base),
    stroke("M-10 36Q-33 38-33 19", blue.base, 8),
    head(-33, 14, 270, blue.base),
  ],
  bank: [
    small(6, -5, -27, 0.38, 14),
    [-26, 8].map((x) => solid(box(x, 28, 14, 17, 4), pink, 2)),
    solid("M12-8L26-22L30 2Z", pink, 2),
    solid(oval(-3, 12, 39, 28), pink, 6, [gleam(-24, 2, 7), flat(oval(19, 5, 3.8), ink), line("M-17-8H5", ink, 5)]),
    solid(box(30, 5, 16, 19, 6), pink, 2),
  ],
};

/** A compass. */
export const EXPLORE: Drawing = [
  solid(oval(0, 0, 43), gold, 5),
  solid(oval(0, 0, 32), spirit, 3),
  at(0, 0, [outlined("M0-33L12 0H-12Z", pink.shade), outlined("M0 33L12 0H-12Z", blue.shade)], { turn: 40 }),
];

/** A door's knocker, swinging. */
export const KNOCKER: Drawing = [
  stroke(oval(0, 14, 24), gold.base, 10),
  solid(oval(0, 37, 9), gold, 2),
  solid(
    "M-20-44L-10-36H10L20-44V-18Q0 4-20-18Z",
    violet,
    4,
    flat("M-13-27L-3-22L-11-17ZM13-27L3-22L11-17Z", gold.light),
  ),
  stroke("M-38-4Q-47 14-38 32M38-4Q47 14 38 32", spirit.base, 4),
];
