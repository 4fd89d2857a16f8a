import type { SpriteSource } from "@gridcade/asset-build/sources";
import { at, cloud, type Drawing, flat, oval, star } from "@gridcade/svg-paint";
import type { Intent } from "../../rules/index.js";
import {
  blue,
  flame,
  gold,
  green,
  ink,
  pink,
  red,
  smoke,
  spirit,
  tinkerSkin,
  violet,
  white,
  wood,
} from "../palette.js";
import { icon, line, outlined, solid } from "../sprite.js";
import { snare } from "../things/traps.js";
import { coin, drumstick, stroke, sword, twinkle } from "./emblems.js";

const smiley = (x: number, y: number): Drawing =>
  at(
    x,
    y,
    solid(oval(0, 0, 26), tinkerSkin, 4, [
      flat(oval(-9, -6, 4) + oval(9, -6, 4), ink),
      line("M-11 7Q0 18 11 7", ink, 4),
    ]),
  );

const SIGNS: Record<Intent, Drawing> = {
  idle: [-30, 0, 30].map((x) => solid(oval(x, 0, 11), smoke, 3)),
  // Humming.
  wander: [
    stroke("M-12 24V-28L32-38V14", pink.base, 8),
    stroke("M-12-24L32-34", pink.base, 13),
    solid(oval(-24, 27, 16, 13), pink, 3),
    solid(oval(20, 17, 16, 13), pink, 3),
  ],
  obey: [stroke("M-28-38V42", wood.light, 7), solid("M-24-40Q-6-46 8-36T42-34L32-14L42 8Q22 14 8 6T-24 4Z", green, 5)],
  fight: [sword(-42), sword(42)],
  shiny: [coin(), twinkle(28, -28, 19)],
  hungry: at(0, 0, drumstick(), { scale: 0.95 }),
  panic: [
    solid(oval(-3, 4, 39), spirit, 5),
    [-18, 12].map((x) => [outlined(oval(x, -8, 12), white), flat(oval(x, -8, 4), ink)]),
    outlined(oval(-3, 23, 11, 13), ink),
    solid("M34-44C50-22 44-14 34-14S20-22 34-44Z", blue, 2),
  ],
  sleep: [stroke("M-38-4H-4L-38 36H-4", blue.light, 11), stroke("M12-38H38L12-8H38", blue.light, 9)],
  copy: [smiley(-18, -16), smiley(18, 16)],
  forgot: [stroke("M-21-18C-22-46 26-46 22-18C20-4 0-6 0 12", violet.base, 15), solid(oval(0, 37, 9.5), violet, 2)],
  alarm: [solid("M0-44L46 38H-46Z", gold, 5), line("M0-12V12", ink, 11), flat(oval(0, 27, 6), ink)],
  stuck: [at(0, 6, snare()), solid(star(0, -22, 24, 11, 6), red, 2)],
  // An ear.
  curious: [
    solid("M-26-12C-26-52 34-50 32-10C31 10 14 14 10 30C5 48-22 44-20 24Z", pink, 5),
    line("M-10-10C-8-32 18-30 16-10Q14 0 2 4Q-6 10-2 20", pink.shade, 6),
  ],
  hurry: [
    solid(cloud(-34, 30, 10, 8, 5), smoke, 2),
    [-30, 4].map((x) => solid(`M${x}-34h18l22 34l-22 34h-18l20-34Z`, flame, 3)),
  ],
};

export const intents: readonly SpriteSource[] = Object.entries(SIGNS).map(([intent, drawing]) =>
  icon(`intent-${intent}`, drawing),
);
