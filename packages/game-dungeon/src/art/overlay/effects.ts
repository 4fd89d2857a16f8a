import type { SpriteSource } from "@gridcade/asset-build/sources";
import { at, boulder, box, cloud, type Drawing, flat, glow, inked, oval, shaded, star } from "@gridcade/svg-paint";
import { coin, stroke, twinkle } from "../icons/emblems.js";
import { blue, gold, green, ooze, pink, red, rock, smoke, spirit, violet, white, wood } from "../palette.js";
import { line, outlined, solid, sprite } from "../sprite.js";

/** Drawn here, so that they need no font and batch with the other sprites. */
const GLYPHS: Record<string, string> = {
  0: "M0-16C14-16 14 16 0 16S-14-16 0-16Z",
  1: "M-7-10L2-16V16",
  2: "M-9-9C-7-20 11-18 9-6Q7 2-9 16H10",
  3: "M-8-13C6-22 16-4-1-1C18 0 8 24-9 13",
  4: "M5 16V-16L-11 7H11",
  5: "M8-16H-6L-8-2C16-10 14 24-9 14",
  6: "M6-16C-14-12-13 16 0 16C14 16 12-8-8 1",
  7: "M-9-16H10L-3 16",
  8: "M0-2C-13-6-9-16 0-16S13-6 0-2C-15 3-11 16 0 16S15 3 0-2Z",
  9: "M-6 16C14 12 13-16 0-16C-14-16-12 8 8-1",
  plus: "M-9 0H9M0-9V9",
  minus: "M-8 0H8",
};

const TONES = { good: green.light, bad: "#ff7a70", plain: white };

const EFFECTS: Record<string, Drawing> = {
  // The shape tells the luck as well as the colour does: pointing down, round, and a star.
  "luck-bad": inked(solid("M-84-52H84L0 100Z", red, 5)),
  "luck-fair": inked(solid(oval(0, 0, 60), blue, 5)),
  "luck-great": [glow(0, 0, 104, 104, gold.light, 0.6), inked(solid(star(0, 0, 84, 54, 8), gold, 5))],
  knack: inked(outlined(box(-34, -25, 68, 50, 20), "#352a48")),
  puff: shaded(cloud(0, 0, 24, 21, 6, 3), smoke, 6),
  fume: shaded(cloud(0, 0, 24, 21, 6, 1), ooze, 6),
  hex: shaded(cloud(0, 0, 24, 21, 6, 2), violet, 6),
  spark: twinkle(0, 0, 18, gold.light),
  mote: twinkle(0, 0, 18, spirit.base),
  spore: flat(oval(0, 0, 7), pink.light),
  sweat: inked(outlined("M0-11C12 4 7 9 0 9S-12 4 0-11Z", blue.light)),
  chip: inked(solid(boulder(0, 0, 9, 7, 2), rock, 2)),
  splinter: inked(outlined("M-10-2L10-4L7 3L-8 4Z", wood.light)),
  coin: inked(coin(), 0.3),
  impact: [flat(star(0, 0, 50, 20, 7), gold.base), flat(star(0, 0, 36, 14, 7), white)],
  // A creature's blow is one clean sweep; a wound is three claws.
  slash: inked(outlined("M-40-42Q34-24 40 44Q8-2-40-42Z", white)),
  scratch: inked(
    [-20, 0, 20].map((x) => outlined(`M${x + 14}-32Q${x + 9} 6 ${x - 14} 32Q${x - 6}-6 ${x + 14}-32Z`, red.base)),
  ),
  ring: line(oval(0, 0, 56), white, 6),
  healing: inked(solid("M-12-34H12V-12H34V12H12V34H-12V12H-34V-12H-12Z", green, 4), 1.3),
  startled: [stroke("M0-40V8", red.base, 19), inked(at(0, 38, outlined(oval(0, 0, 11), red.base)))],
};

export const effects: readonly SpriteSource[] = [
  ...Object.entries(EFFECTS).map(([name, drawing]) => sprite(name, drawing)),
  ...Object.entries(TONES).flatMap(([tone, colour]) =>
    Object.entries(GLYPHS).map(([glyph, path]) =>
      sprite(`digit-${tone}-${glyph}`, at(0, 0, stroke(path, colour, 7), { scale: 1.25 }), 40),
    ),
  ),
];
