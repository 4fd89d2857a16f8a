import type { SpriteSource } from "@gridcade/asset-build/sources";
import { at, box, type Drawing, flat, glow, inked, oval, times, within } from "@gridcade/svg-paint";
import { arrow, stroke } from "../icons/emblems.js";
import { bone, flame, gold, green, ink, red, violet, white, wood } from "../palette.js";
import { groundShadow, line, outlined, solid, sprite, tile } from "../sprite.js";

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

/** One cell of a lit patch. From bit 0, `edges` has the north, east, south and west, where the patch ends. */
function site(edges: number): Drawing {
  const [top = 0, right = 0, bottom = 0, left = 0] = times(4, (side) => ((edges >> side) & 1 ? 57 : 100));
  const patch = box(-left, -top, left + right, top + bottom, 20);
  return within("M-64-64H64V64H-64Z", [
    flat(patch, gold.base, edges === 15 ? 0.45 : 0.17),
    line(patch, gold.base, 20, 0.25),
    line(patch, gold.light, 6),
    flat("M0-8L8 0L0 8L-8 0Z", gold.light, 0.7),
  ]);
}

/** A pip's frame. Those of a row overlap into one strip. */
const socket = flat(box(-7.5, -10, 15, 20, 3), ink);

const MARKERS: Record<string, Drawing> = {
  shadow: groundShadow(0, 46),
  // Drawn small and enlarged, since it has no detail.
  torchlight: glow(0, 0, 64, 64, "#ffc463", 1, 0.05),
  selected: [flat(oval(0, 0, 48, 21), white, 0.25), stroke(oval(0, 0, 48, 21), white, 5)],
  duel: [flat(box(-104, -44, 208, 88, 44), red.base, 0.28), line(box(-104, -44, 208, 88, 44), red.light, 4, 0.9)],
  bubble: inked([solid(oval(-17, 40, 6), bone, 1), solid(box(-33, -31, 66, 62, 24), bone, 2)]),
  pip: [socket, flat(box(-4.5, -6, 9, 12, 2), green.light)],
  "pip-lost": [socket, flat(box(-4.5, 3, 9, 3, 1), red.base)],
  flag: [
    groundShadow(0, 22),
    inked([
      outlined(box(-3, -66, 6, 68, 3), wood.light),
      solid("M3-64Q14-69 23-62T44-60L37-48L44-35Q32-31 23-37T3-38Z", green, 3),
    ]),
  ],
  // They lead to the right.
  footprints: [-1, 1].map((side) =>
    at(
      side * 28,
      side * 15,
      inked([oval(-4, 0, 13, 9), oval(14, -7, 4), oval(17, 0, 4.4), oval(14, 7, 4)].map((part) => flat(part, white))),
    ),
  ),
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
  // For the trapper, the floor that the creatures see.
  tile("watched", [
    flat("M0 0H128V128H0Z", flame.light, 0.13),
    line("M-8 72L72-8M56 136L136 56M-8 136L136-8M-8 8L8-8M120 136L136 120", flame.light, 6, 0.14),
  ]),
  ...Object.entries(MARKERS).map(([name, drawing]) => sprite(name, drawing)),
  ...times(16, (edges) => sprite(`legal-${edges}`, site(edges), 64)),
  ...times(BAR_STEPS, (i) => sprite(`health-${i + 1}`, healthBar(i + 1), 48)),
];
