import type { SpriteSource } from "@gridcade/asset-build/sources";
import { flat } from "@gridcade/svg-paint";
import { line, mirrored, sprite } from "./airbrush.js";
import { body, claw, eye, fang, horn, lights } from "./mothership.js";
import { ink, palette } from "./palette.js";

const SIZE = [184, 92] as const;
const crack = "M-14 -31L-9 -25L-12 -21M10 -32L6 -26L9 -23M34 -15L41 -7L37 -2L46 5M-58 -10L-50 -4L-54 1L-45 6";

/** All have the mothership's centre for their anchor. */
export const bossSprites: readonly SpriteSource[] = [
  sprite("boss", SIZE, body, mirrored(line(eye, ink, 2.4)), lights(1), flat("M-10 26H10V28.5H-10Z", palette.coral.mid)),
  sprite("boss-claw", SIZE, claw),
  sprite("boss-fang", SIZE, fang),
  sprite("boss-horn", SIZE, horn),
  sprite("boss-cracks", SIZE, line(crack, ink, 2.4), line(crack, palette.amber.mid, 0.9)),
];
