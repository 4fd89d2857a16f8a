import type { SpriteSource } from "@gridcade/asset-build/sources";
import { butter, coral, cream, dusk, sky, snow, teal, white } from "../palette.js";
import { type Art, cutout, glow, pen, plump, put, wash } from "../studio/brush.js";
import { around, cloud, disc, discs, heart, twinkle } from "../studio/outlines.js";
import { page, pixelsPerTile, TILE } from "../studio/page.js";

/** Drawn about the origin in the tiles' own units, so that outlines match theirs on screen. */
function effect(name: string, width: number, height: number, ...art: Art[]): SpriteSource {
  const zoom = pixelsPerTile / TILE;
  const [across, down] = [width / zoom, height / zoom];
  return { name, svg: page(art, [-across / 2, -down / 2, across, down], zoom) };
}

const DROP = "M0-5Q4 0 3.6 2a3.65 3.4 0 0 1-7.2 0Q-4 0 0-5Z";
const ARROWHEAD = "M-8.5-9L8.5 0L-8.5 9Q-4.5 0-8.5-9Z";

export const effects: readonly SpriteSource[] = [
  effect("puff", 40, 40, plump(cloud(0, 0, 7.2, 6.4, 6), { ...snow, line: snow.shade }, 2)),
  effect(
    "sparkle",
    36,
    36,
    glow(0, 0, 7, 7, butter.base, 0.6),
    wash(twinkle(0, 0, 8), butter.light),
    pen(twinkle(0, 0, 8), butter.shade, 1),
    wash(twinkle(0, 0, 4.5), white),
  ),
  effect(
    "feather",
    36,
    36,
    cutout("M-5 5Q-7-5 7-7Q7-2 4.5 1L2 1L3 3Q0 6-5 5Z", snow),
    pen("M-7 7L2-2.5", snow.line, 1.1),
  ),
  effect("shell", 28, 28, plump("M-5.5-2L-2.5 0L0-4L2.5-.5L5.5-3Q6 5 0 5Q-5.5 5-5.5-2Z", cream, 1.5)),
  effect("droplet", 26, 26, wash(DROP, sky.light), pen(DROP, sky.shade, 1.1), wash(disc(-1.2, 1.2, 1), white)),
  effect("ripple", 100, 44, pen(disc(0, 0, 23, 9.3), white, 2, 0.9), pen(disc(0, 0, 17, 6), white, 1, 0.4)),
  effect("shadow", 100, 40, glow(0, 0, 25, 10, dusk, 0.45)),
  effect(
    "target",
    90,
    90,
    wash(disc(0, 0, 17), white, 0.2),
    pen(disc(0, 0, 17), teal.line, 5.4, 0.75),
    pen(disc(0, 0, 17), white, 3),
    cutout(discs(around(0, 0, 17, 17, 4), 3.4), teal, butter.base),
  ),
  effect("pointer", 48, 48, put({ x: 0.5 }, pen(ARROWHEAD, white, 4.6), plump(ARROWHEAD, coral, 2))),
  effect("heart", 32, 32, plump(heart(0, 0, 6.6), coral, 1.6), wash(disc(-3, -2.4, 1.2), white, 0.9)),
];
