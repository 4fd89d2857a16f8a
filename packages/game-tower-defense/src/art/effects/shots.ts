import type { SpriteSource } from "@gridcade/asset-build/sources";
import { at, box, flat, gleam, glow, inked, oval } from "@gridcade/svg-paint";
import { arrow, muzzleFlash } from "../drawing/emblems.js";
import { line, outlined, solid } from "../drawing/paint.js";
import { sprite } from "../drawing/sprite.js";
import { copper, ice, ink, iron, venom } from "../palette.js";
import { crystal } from "../towers/ice.js";

export const shots: readonly SpriteSource[] = [
  sprite("shot-arrow", 36, inked(at(0, 0, arrow(), { scale: [0.95, 1.25] }))),
  sprite("shot-bomb", 36, [
    inked([
      line("M-14 0Q-18 1-20-4", ink, 3.4),
      outlined(box(-16, -4, 7, 8), copper.base),
      solid(oval(0, 0, 12.5), iron, 4, gleam(-4, -5, 4)),
    ]),
    muzzleFlash(-22, -6, 8),
  ]),
  sprite("shot-ice", 36, [glow(-6, 0, 26, 13, ice.light, 0.8), inked(crystal(-17, 0, 8.5, 40, 90))]),
  sprite(
    "shot-poison",
    36,
    inked([
      solid("M4-11C20-11 20 11 4 11Q-6 11-18 3Q-10 2-11-1Q-15-2-17-6Q-6-11 4-11Z", venom, 4, [
        gleam(4, -5, 4),
        flat(oval(-3, 3, 2), venom.shade),
      ]),
      outlined(oval(-24, -1, 2.6), venom.base),
    ]),
  ),
];
