import type { SpriteSource } from "@gridcade/asset-build/sources";
import { at, flat, glow, inked, times } from "@gridcade/svg-paint";
import { skull } from "../drawing/emblems.js";
import { line, solid } from "../drawing/paint.js";
import { sprite } from "../drawing/sprite.js";
import { bone, gold, ice, ink, red, venom } from "../palette.js";
import { crystal } from "../towers/ice.js";

const bracket = "M-58-32V-50Q-58-58-50-58H-32";
const cross = "M0-11L17-28L28-17L11 0L28 17L17 28L0 11L-17 28L-28 17L-11 0L-28-17L-17-28Z";

export const markers: readonly SpriteSource[] = [
  // The shards in front are short, so that the monster's legs still show.
  sprite("status-slow", 52, [
    glow(0, 2, 47, 18, ice.light, 0.6, 0.6),
    inked([
      crystal(-27, 3, 7, 28, -24),
      crystal(28, 3, 7, 26, 26),
      crystal(-18, 10, 5.5, 17, -14),
      crystal(18, 11, 5.5, 18, 14),
      crystal(0, 13, 5, 12),
    ]),
  ]),
  sprite("status-poison", 20, inked(skull(venom), 0.92)),
  sprite("pip", 10, [
    line("M0-6L5.5 0L0 6L-5.5 0Z", ink, 4),
    flat("M0-6L5.5 0L0 6L-5.5 0Z", gold.base),
    flat("M0-6V0H-5.5Z", gold.light),
  ]),
  sprite(
    "cursor",
    64,
    times(4, (i) => at(0, 0, [line(bracket, ink, 12), line(bracket, bone.base, 6)], { turn: i * 90 })),
  ),
  sprite("pointer", 34, inked(solid("M-10-26H10V-4H23L0 24L-23-4H-10Z", gold, 4))),
  sprite("forbidden", 34, inked(solid(cross, red, 4))),
];
