import type { SpriteSource } from "@gridcade/asset-build/sources";
import { flat, oval } from "@gridcade/svg-paint";
import { line, mirrored, moved, plate, sprite } from "./airbrush.js";
import { capsule } from "./emblems.js";
import { ink, palette } from "./palette.js";

const { amber, cobalt, coral, cyan, magenta } = palette;

const missile =
  flat("M-1.5 5L0 12L1.5 5Z", cyan.mid) +
  mirrored(plate("M1.5 1L4.6 6H1.5Z", "cyan")) +
  plate("M0 -8Q2.4 -5 2.2 5H-2.2Q-2.4 -5 0 -8Z", "steel");

/** What the enemy fires is hot, and has a dark edge that parts it from any blast behind. */
function bullet(outline: string, core: string, colour: string): string {
  return line(outline, ink, 2.4) + flat(outline, colour) + flat(core, "white");
}

const prong = (degrees: number): string =>
  moved(`rotate(${degrees} 0 8)`, flat("M0 -8.5L2.3 -4.5L0 7L-2.3 -4.5Z", "white"));

/** Each has an outline of its own, as well as its sign. */
const pickups = {
  fan: capsule("M0 13L-13 -5Q0 -19 13 -5Z", "cobalt") + [-27, 0, 27].map(prong).join(""),
  rail:
    capsule("M-8.5 -13H8.5V13H-8.5Z", "cobalt") +
    flat("M0 -11L4.6 -3.6H1.5V10H-1.5V-3.6H-4.6Z", "white") +
    line("M-5 1.5H5M-5 6H5", cyan.mid, 1.4),
  seeker: capsule(oval(0, 0, 12), "cobalt") + moved("rotate(40) translate(0 -1)", missile),
};

export const arcadeWeaponSprites: readonly SpriteSource[] = [
  sprite("orb", [16, 16], bullet(oval(0, 0, 5.6), oval(0, 0, 3.2), coral.mid)),
  sprite("dart", [12, 24], bullet("M0 9L4 2L0 -10L-4 2Z", "M0 6L2 2L0 -4L-2 2Z", amber.mid)),
  // It is stretched to its length.
  sprite(
    "ray",
    [16, 4],
    flat("M-8 -2H8V2H-8Z", magenta.dark, 0.6),
    flat("M-6 -2H6V2H-6Z", magenta.mid),
    flat("M-3 -2H3V2H-3Z", "white"),
  ),
  sprite("missile", [12, 26], missile),
  sprite(
    "rail",
    [16, 64],
    flat("M0 -14L6 -4L2 30H-2L-6 -4Z", cobalt.mid, 0.7),
    flat("M0 -13L3.6 -4L0 30L-3.6 -4Z", cyan.mid),
    flat("M0 -11L1.8 -4L0 22L-1.8 -4Z", "white"),
  ),
  ...Object.entries(pickups).map(([weapon, body]) => sprite(`bonus-${weapon}`, [30, 30], body)),
];
