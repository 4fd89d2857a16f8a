import type { SpriteSource } from "@gridcade/asset-build/sources";
import { flat, oval, times } from "@gridcade/svg-paint";
import { line, mirrored, moved, plate, sprite } from "./airbrush.js";
import { ink, palette } from "./palette.js";

const { amber, coral, lime, magenta, steel } = palette;

/** A burr: a ball of spikes, with two deserters looking out. */
const pod = [
  ...times(8, (spike) => moved(`rotate(${45 * spike + 22.5})`, plate("M-3.2 -10L0 -17.5L3.2 -10Z", "amber"))),
  plate(oval(0, 0, 12), "coral"),
  line("M0 -11.6V11.6", coral.dark, 1),
  mirrored(
    flat(oval(5.4, 1, 4.2, 4.8), ink),
    flat(oval(5.4, 1.4, 3.1, 3.5), lime.mid),
    flat(oval(4.2, 1, 0.8, 1.1) + oval(6.6, 1, 0.8, 1.1), ink),
  ),
  line("M-7.5 -6.6Q-5.4 -9.2 -2.6 -9.6", coral.light, 1.1),
].join("");

/** A needle, point down, under two swept fins. */
const lancer = [
  mirrored(plate("M2 -9L12 -19L10.4 -5L3 3Z", "violet"), line("M5 -7L9.4 -12", magenta.light, 0.8)),
  plate("M-1.8 4H1.8L0 21Z", "steel"),
  mirrored(plate("M2.6 0L6.4 3L3.6 13Z", "magenta")),
  plate("M0 -17Q6.4 -9 4.6 1L0 7L-4.6 1Q-6.4 -9 0 -17Z", "violet"),
  flat(oval(0, -3.6, 3.2, 5), ink),
  flat(oval(0, -3.2, 2.1, 3.8), amber.mid),
  flat(oval(0, -3.2, 0.6, 2.8), ink),
].join("");

/** A slab of armour over five barrels. */
const bulwark = [
  ...[-2, -1, 0, 1, 2].map((at) => moved(`rotate(${-15 * at} 0 -14)`, plate("M-1.9 2H1.9V15H-1.9Z", "amber"))),
  mirrored(plate("M12 -10L19 -14L23 -5V7L18 10L12 4Z", "lime"), line("M19.4 -7V4", lime.dark, 1.1)),
  plate("M-10 -13H10L15 -7V4L9 8H-9L-15 4V-7Z", "violet"),
  plate("M-7 -13H7L9 -7.5H-9Z", "lime"),
  flat("M-11 -4.4H11L8 3H-8Z", ink),
  ...[-1, 0, 1].map((eye) => flat(oval(5.4 * eye, -0.8, 1.8), eye ? coral.mid : amber.light)),
].join("");

/** A saucer with a crate slung under it. It does no harm, and has the white rim that says so. */
const courier = [
  line("M-5 3L-3 8M5 3L3 8", steel.dark, 0.9),
  plate("M-5 7H5V14H-5Z", "cyan"),
  line("M0 8.6V12.4M-1.9 10.5H1.9", "white", 1.2),
  plate("M-8 -4C-8 -14 8 -14 8 -4Z", "lime"),
  mirrored(flat(oval(2.4, -7.4, 1.1, 1.5), ink)),
  plate(oval(0, -1, 21, 5.4), "amber"),
  line(oval(0, -1, 21, 5.4), steel.light, 1.1),
  ...times(5, (lamp) => flat(oval(7 * lamp - 14, 0, 1.5, 1.2), coral.dark)),
].join("");

export const arcadeFoeSprites: readonly SpriteSource[] = Object.entries({ pod, lancer, bulwark, courier }).map(
  ([name, body]) => sprite(name, [50, 44], body),
);
