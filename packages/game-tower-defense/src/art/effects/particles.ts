import type { SpriteSource } from "@gridcade/asset-build/sources";
import {
  around,
  at,
  cloud,
  type Drawing,
  faded,
  flat,
  gleam,
  glow,
  inked,
  type Material,
  oval,
  scatter,
  shaded,
  star,
  times,
} from "@gridcade/svg-paint";
import { coin, muzzleFlash, snowflake, twinkle } from "../drawing/emblems.js";
import { line, solid } from "../drawing/paint.js";
import { sprite } from "../drawing/sprite.js";
import { blue, crag, flame, foliage, gold, smoke, snow, venom, white } from "../palette.js";

function billows(spread: number, size: number, material: Material): Drawing {
  return times(7, (i) => {
    const radius = size * (0.75 + scatter(8, i) * 0.35);
    return shaded(cloud(...around(i / 7 + 0.6, spread, spread * 0.9), radius, radius, 6, i), material, radius * 0.35);
  });
}

const embers = (spread: number, size: number): Drawing =>
  times(8, (i) => twinkle(...around(i / 8 + 0.04, spread * (0.85 + scatter(2, i) * 0.15)), size, flame.light));

/** Flash, fireball, its peak, smoke, and the last wisps. */
const blast: readonly Drawing[] = [
  [glow(0, 0, 46, 46, flame.light, 0.7), muzzleFlash(0, 0, 36)],
  [
    glow(0, 0, 62, 62, flame.light, 0.7),
    flat(star(0, 0, 60, 30, 9), flame.shade),
    billows(22, 17, flame),
    flat(cloud(0, 0, 24, 22), flame.light),
    flat(cloud(-1, -1, 14, 13), white),
  ],
  [billows(41, 19, crag), billows(27, 19, flame), flat(cloud(0, -1, 19, 18), flame.light), embers(57, 6)],
  [faded(0.9, [billows(44, 16, crag), billows(33, 8, flame)]), embers(60, 4)],
  faded(0.5, billows(51, 10, smoke)),
];

export const particles: readonly SpriteSource[] = [
  ...blast.map((frame, i) => sprite(`blast-${i}`, 68, frame)),
  sprite("puff", 24, shaded(cloud(0, 0, 17, 16, 7, 1), smoke, 5)),
  sprite("spark", 14, [twinkle(0, 0, 12, flame.base), twinkle(0, 0, 9.5, flame.light), twinkle(0, 0, 5)]),
  sprite("leaf", 14, [
    line("M-9 9Q-12-9 10-10Q10 10-9 9Z", foliage.shade, 3),
    flat("M-9 9Q-12-9 10-10Q10 10-9 9Z", foliage.light),
    line("M-10 10L4-4", foliage.shade, 1.8),
  ]),
  sprite("snowflake", 18, at(0, 0, snowflake(snow.base, blue.base, 4), { scale: 0.37 })),
  sprite("bubble", 14, [
    flat(oval(0, 0, 10), venom.base, 0.7),
    line(oval(0, 0, 10), foliage.shade, 2.6),
    gleam(-3.5, -4, 3.4),
  ]),
  sprite("coin", 18, inked(coin(), 0.35)),
  sprite("star-small", 18, inked(solid(star(0, 1, 12, 6.4), gold, 2))),
];
