import type { SpriteSource } from "@gridcade/asset-build/sources";
import { at, box, type Drawing, flat, glow, inked, oval, times } from "@gridcade/svg-paint";
import { arrow, HEART, stroke } from "../icons/emblems.js";
import { bone, flame, gold, green, ink, red, violet, white, wood } from "../palette.js";
import { groundShadow, line, outlined, solid, sprite } from "../sprite.js";

const BAR_STEPS = 12;

function healthBar(steps: number): Drawing {
  const width = (72 * steps) / BAR_STEPS;
  return [
    flat(box(-40, -8, 80, 16, 6), ink),
    flat(box(-36, -4, 72, 8), "#54405c"),
    flat(box(-36, -4, width, 8), red.base),
    flat(box(-36, -4, width, 3, 1), red.light),
  ];
}

const MARKERS: Record<string, Drawing> = {
  shadow: groundShadow(0, 46),
  // Drawn small and enlarged, since it has no detail.
  torchlight: glow(0, 0, 64, 64, flame.base, 0.2, 0.05),
  selected: [flat(oval(0, 0, 48, 21), white, 0.25), stroke(oval(0, 0, 48, 21), white, 5)],
  bubble: inked([solid(oval(-17, 40, 6), bone, 1), solid(box(-33, -31, 66, 62, 24), bone, 2)]),
  pip: inked(outlined(HEART, red.base), 0.26),
  "pip-lost": inked(outlined(HEART, "#4a3a55"), 0.17),
  flag: [
    groundShadow(0, 22),
    inked([
      outlined(box(-3, -66, 6, 68, 3), wood.light),
      solid("M3-64Q14-69 23-62T44-60L37-48L44-35Q32-31 23-37T3-38Z", green, 3),
    ]),
  ],
  legal: [
    flat(box(-56, -56, 112, 112, 16), gold.light, 0.22),
    line(box(-56, -56, 112, 112, 16), gold.base, 4, 0.9),
    flat("M0-11L11 0L0 11L-11 0Z", gold.light, 0.9),
  ],
  cursor: stroke(
    times(4, (i) => {
      const [x, y] = [i % 2 ? 1 : -1, i < 2 ? 1 : -1];
      return `M${x * 58} ${y * 32}V${y * 58}H${x * 32}`;
    }).join(""),
    white,
    6,
  ),
  pointer: inked(at(0, -42, arrow(gold))),
  // A shut eye: the creatures do not see this.
  unseen: inked([solid(oval(0, 0, 23), violet, 3), line("M-14-4Q0 10 14-4M-10 2l-4 6M0 4v8M10 2l4 6", white, 3.6)]),
  snore: stroke("M-9-10H9L-9 10H9", white, 5),
  accepted: stroke(oval(0, 0, 48), green.light, 7),
  refused: stroke("M-26-26L26 26M26-26L-26 26", red.base, 13),
};

export const markers: readonly SpriteSource[] = [
  ...Object.entries(MARKERS).map(([name, drawing]) => sprite(name, drawing)),
  ...times(BAR_STEPS, (i) => sprite(`health-${i + 1}`, healthBar(i + 1), 48)),
];
