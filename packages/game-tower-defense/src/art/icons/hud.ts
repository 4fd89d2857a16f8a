import type { SpriteSource } from "@gridcade/asset-build/sources";
import { at, boulder, box, capsule, type Drawing, flat, gleam, inked, oval, star } from "@gridcade/svg-paint";
import { arrow, coin, skull, snowflake } from "../drawing/emblems.js";
import { line, outlined, solid } from "../drawing/paint.js";
import { sprite } from "../drawing/sprite.js";
import {
  bone,
  crag,
  flame,
  gold,
  granite,
  ice,
  ink,
  iron,
  red,
  snow,
  steel,
  teal,
  venom,
  white,
  wood,
} from "../palette.js";
import { crystal } from "../towers/ice.js";

// Each is one bright mass: on a dark panel the outline vanishes, and at 22 px so does any detail.

const rating = star(0, 4, 43, 22);

const icons: Record<string, Drawing> = {
  heart: solid(
    "M0-20C10-44 42-36 40-10C39 10 16 26 0 38C-16 26-39 10-40-10C-42-36-10-44 0-20Z",
    red,
    7,
    gleam(-22, -18, 9),
  ),
  coin: at(0, 0, coin(), { scale: 1.05 }),
  wave: [
    solid("M-28-33Q-10-41 6-34T41-33L32-8L41 18Q22 24 6 17T-28 19Z", red, 5),
    solid(capsule([-32, -36], [-32, 38], 4.5), wood, 2),
    at(2, -8, skull(), { scale: 1.3 }),
  ],
  star: solid(rating, gold, 6, gleam(-8, -8, 6)),
  "star-empty": [outlined(rating, granite.base), flat(star(0, 4, 30, 15), iron.shade)],
  damage: at(
    0,
    0,
    [
      solid("M0-54L12-39V16H-12V-39Z", steel, 2, flat("M0-54L12-39V16H0Z", steel.shade, 0.6)),
      solid(box(-5.5, 20, 11, 22), red, 3),
      solid(box(-24, 13, 48, 11, 5), gold, 3),
      solid(oval(0, 44, 8), gold, 3),
    ],
    { turn: 45 },
  ),
  rate: solid("M-6-41H24L9-12H30L-16 42L-5 6H-28Z", gold, 5),
  range: [
    solid(`${oval(0, 0, 40)}`, teal, 4, flat(oval(0, 0, 30), iron.shade)),
    outlined("M-29 0L-11-16V-6H11V-16L29 0L11 16V6H-11V16Z", white),
  ],
  pierce: at(
    0,
    0,
    [
      solid(oval(-2, 0, 13, 31), teal, 4, flat(oval(-2, 0, 4, 10), ink)),
      outlined(box(-44, -5, 42, 10), bone.base),
      outlined(box(9, -5, 16, 10), bone.base),
      outlined("M-25 0L-33-14H-48L-41 0L-48 14H-33Z", red.base),
      solid("M52 0L19-19L24 0L19 19Z", steel, 3),
    ],
    { turn: -40 },
  ),
  splash: solid(star(0, 0, 42, 25, 9), flame, 4, [
    flat(star(0, 0, 26, 15, 9), flame.light),
    flat(oval(0, 0, 9), white),
  ]),
  slow: snowflake(ice.base, ink, 4),
  poison: [
    solid("M0-41Q10-24 22-10C46 20 20 40 0 40S-46 20-22-10Q-10-24 0-41Z", venom, 6),
    at(0, 13, skull(), { scale: 1.2 }),
  ],
  axe: at(
    -4,
    2,
    [
      solid(capsule([0, 42], [0, -38], 6), wood, 3),
      solid("M-13-32H6Q16-33 24-44Q48-18 24 10Q17-6 6-9H-13Z", steel, 4, line("M22-36Q38-18 22 2", white, 4)),
    ],
    { turn: 24 },
  ),
  target: [
    solid(oval(0, 0, 40), red, 4, [
      flat(oval(0, 0, 29), bone.base),
      flat(oval(0, 0, 19), red.base),
      flat(oval(0, 0, 9), bone.base),
    ]),
    at(18, -18, arrow(), { turn: 135, scale: 1 }),
  ],
  horn: [
    solid(
      "M-40-12L-32-16C-24 8 2 6 10-30L41-4C22 40-36 42-40-12Z",
      bone,
      6,
      line("M-26 0L-35 12M2-4L16 26", gold.shade, 7),
    ),
    at(25, -18, [solid(oval(0, 0, 23, 12), gold, 3), flat(oval(0, -1, 16, 6), ink)], { turn: 40 }),
    solid(capsule([-40, -15], [-31, -19], 4), gold, 2),
  ],
  meteor: [
    solid("M-34-4L4-38L2-24L43-43L24-2L38-4L4 34Z", flame, 4, flat("M-20 0L26-26L0 20Z", flame.light)),
    solid(boulder(-16, 16, 25, 24, 3), crag, 6, flat(oval(-22, 11, 6, 5) + oval(-8, 24, 4.5), crag.shade)),
  ],
  frost: [crystal(-15, 36, 12, 54, -26), crystal(15, 36, 12, 54, 26), crystal(0, 39, 16, 82)],
  hammer: at(0, 2, [solid(capsule([0, 40], [0, -20], 6.5), wood, 3), solid(box(-27, -38, 54, 28, 5), steel, 4)], {
    turn: 35,
  }),
  lock: [
    line("M-18-4V-18A18 18 0 0 1 18-18V-4", ink, 16),
    line("M-18-4V-18A18 18 0 0 1 18-18V-4", steel.base, 10),
    solid(box(-31, -8, 62, 48, 8), gold, 5, flat(`${oval(0, 10, 7)}M-3 12H3L5 29H-5Z`, ink)),
  ],
  wing: solid("M-36 20C-40-14-8-26 40-36Q42-20 24-11L35-10Q31 5 12 7L22 11Q14 23-2 21L4 27Q-26 42-36 20Z", snow, 5, [
    line("M24-11L-2-3M12 7L-10 9M-2 21L-16 18", snow.shade, 3.4),
  ]),
};

export const hudIcons: readonly SpriteSource[] = Object.entries(icons).map(([name, drawing]) =>
  sprite(`icon-${name}`, 52, inked(drawing)),
);
