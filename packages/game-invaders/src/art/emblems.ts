import type { SpriteSource } from "@gridcade/asset-build/sources";
import { flat, oval } from "@gridcade/svg-paint";
import { glint, glow, line, mirrored, moved, plate, sprite } from "./airbrush.js";
import { type Hue, palette } from "./palette.js";
import { hull } from "./ship.js";

const { amber, cobalt, coral, steel } = palette;

const heart =
  "M0 10C-4 7 -10.2 2.6 -10.2 -3.2C-10.2 -10 -2.6 -11.4 0 -6C2.6 -11.4 10.2 -10 10.2 -3.2C10.2 2.6 4 7 0 10Z";
const hexagon = "M0 -10L9.4 -5.2V5.2L0 10L-9.4 5.2V-5.2Z";
const bolt = "M2.4 -7.2L-4.8 1.2H-0.8L-2.4 7.2L4.8 -1.4H0.8Z";

/** No enemy has a white rim: it marks what is safe to touch. */
export function capsule(outline: string, hue: Hue): string {
  return flat(outline, `url(#${hue})`) + line(outline, steel.light, 1.4);
}

const life =
  capsule(heart, "coral") +
  line("M0 -2.2V4.2M-3.2 1H3.2", coral.dark, 3.2, 0.6) +
  line("M0 -2.6V3.8M-3.2 0.6H3.2", "white", 2.2) +
  line("M-7.6 -3.4Q-7.4 -6.4 -4.8 -6.8", "white", 1, 0.8);

const charge =
  capsule(hexagon, "cobalt") + line(bolt, cobalt.dark, 1.6) + flat(bolt, "url(#cyan)") + flat(bolt, "white", 0.6);

const trophy = [
  mirrored(line("M5 -7H9.2Q9.6 -0.6 3.6 0.4", amber.mid, 1.5)),
  plate("M-1.2 1H1.2Q1 5.4 3.6 7H-3.6Q-1 5.4 -1.2 1Z", "amber"),
  plate("M-6.2 -9.6H6.2Q6.6 2 0 3Q-6.6 2 -6.2 -9.6Z", "amber"),
  plate("M-4.8 7H4.8L5.8 10H-5.8Z", "violet"),
  moved("translate(0 -3.8)", flat(glint(3.4, 3.8), "white")),
].join("");

/** Three shots in a fan, dark enough for a bright button. */
const volley = [-1, 0, 1].map((side) =>
  moved(
    `translate(${6.4 * side} ${2.5 * Math.abs(side)}) rotate(${10 * side}) scale(${side ? 0.75 : 1})`,
    flat("M0 -10.5Q3.4 -8 2.8 -3L0 10.5L-2.8 -3Q-3.4 -8 0 -10.5Z", cobalt.dark),
    flat("M0 -8Q1.4 -6.6 1.1 -4L0 1L-1.1 -4Q-1.4 -6.6 0 -8Z", "white"),
  ),
);

function bonus(name: string, hue: Hue, body: string): SpriteSource {
  return sprite(name, [44, 44], glow(hue, oval(0, 0, 22), 0.9), body);
}

export const emblemSprites: readonly SpriteSource[] = [
  bonus("bonus-life", "coral", life),
  bonus("bonus-beam", "cyan", charge),
  sprite("icon-life", [22, 22], moved("scale(0.65)", hull)),
  sprite("icon-beam", [22, 22], charge),
  sprite(
    "icon-beam-empty",
    [22, 22],
    flat(hexagon, cobalt.dark, 0.35),
    line(hexagon, steel.dark, 1),
    line(bolt, steel.dark, 0.7, 0.7),
  ),
  sprite("icon-fire", [22, 22], ...volley),
  sprite("icon-trophy", [22, 22], trophy),
];
