import type { SpriteSource } from "@gridcade/asset-build/sources";
import { faded, flat, oval } from "@gridcade/svg-paint";
import { flame, glow, gradient, line, mirrored, moved, plate, sprite, stop } from "./airbrush.js";
import { type Hue, ink, palette } from "./palette.js";

const { cyan, cobalt, steel } = palette;

interface Build extends Readonly<Record<"wing" | "wingOutline" | "fuselage" | "canopy", string>> {
  readonly halo: Hue;
  /** Of the right side. */
  readonly exhaust: { readonly hue: Hue; readonly x: number; readonly radius: number };
}

const wingOutline = "M3 -5L7 -0.5L15 5L15 11.5L8 9.5L3 11Z";
const wing = [
  plate(wingOutline, "steel"),
  flat("M9.6 3.2L12.4 5.1V10.7L9.6 9.9Z", cobalt.mid),
  flat("M3 7.8L8 7.6L15 10.2V11.5L8 9.5L3 11Z", cobalt.dark, 0.55),
  plate("M14.7 -3L16 3.5V11L14.7 13.6L13.3 11V3.5Z", "cyan"),
  plate("M3.2 1Q5.4 -3 7.6 1L7.8 11.5H3.2Z", "cobalt"),
  line("M5.5 2V7", cyan.light, 0.9),
  plate("M3.4 11H7.6L7 13.4H4Z", "steel"),
].join("");

const fuselage = [
  plate("M0 -14.4C2.6 -11 4.4 -4 4.4 2L3 9.5L0 12.5L-3 9.5L-4.4 2C-4.4 -4 -2.6 -11 0 -14.4Z", "steel"),
  flat("M0 -14.4C2.6 -11 4.4 -4 4.4 2L3 9.5L0 12.5Z", cobalt.dark, 0.16),
  flat("M0 -14.4Q1.5 -12.4 2.3 -9.8L0 -10.8L-2.3 -9.8Q-1.5 -12.4 0 -14.4Z", cobalt.mid),
  line("M0 6V11", cobalt.mid, 1.2),
].join("");

const canopy =
  plate("M0 -7C2 -5 2.7 -1 2.3 2L0 4L-2.3 2C-2.7 -1 -2 -5 0 -7Z", "cobalt") +
  flat("M0 -6C1.4 -4.4 1.9 -2 1.8 0Q0 -1 -1.8 1C-2 -2 -1.4 -4.4 0 -6Z", cyan.mid) +
  line("M-0.4 -4.2L-0.9 -1.6", steel.light, 0.7);

/** The ship in level flight with its engines off, which is also the emblem of a life. */
export const hull: string = mirrored(wing) + fuselage + canopy;

const first: Build = {
  wing,
  wingOutline,
  fuselage,
  canopy,
  halo: "cobalt",
  exhaust: { hue: "cyan", x: 5.5, radius: 1.7 },
};

/** The second player's ship is a red horseshoe on one engine, where the first is a blue arrow on two. */
const hornOutline = "M0 12C10 12 16 6.5 16 -1.5C16 -8 13 -13 7.5 -15.5C9.8 -11 10.2 -6.5 8.8 -3.2C7.4 0 4 1 0 1Z";
const second: Build = {
  wingOutline: hornOutline,
  wing: [
    plate(hornOutline, "scarlet"),
    flat("M7.5 -15.5C11 -13.9 13.4 -11.4 14.7 -8.2L9.6 -6.6C9.8 -9.4 9.1 -12.4 7.5 -15.5Z", steel.mid),
    line("M12.8 -3.4C12.8 2.4 10.6 6 6.8 7.6", steel.light, 1.5),
  ].join(""),
  fuselage: [
    plate("M-1 -7.5H1V0H-1Z", "steel"),
    plate("M-3.8 9H3.8L3 13.6H-3Z", "steel"),
    plate(oval(0, 4.4, 5.8), "steel"),
  ].join(""),
  canopy: plate(oval(0, 4.2, 3.5), "amber") + line("M-1.9 3.6Q-1.6 2.2 -0.2 2", steel.light, 0.7),
  halo: "scarlet",
  exhaust: { hue: "amber", x: 0, radius: 2.5 },
};

/** `bank` is -1 to the left and 1 to the right: the wing on that side dips away, into shadow. */
function ship(name: string, thrust: number, bank: -1 | 0 | 1, build: Build): SpriteSource {
  const { hue, x, radius } = build.exhaust;
  const side = (sign: -1 | 1): string => {
    const dips = sign === bank;
    return moved(
      `scale(${sign * (dips ? 0.76 : 1)} 1) skewY(${5 * sign * bank})`,
      moved(`translate(${x} 13)`, flame(hue, radius, dips ? 0.7 * thrust : thrust)),
      build.wing,
      dips ? flat(build.wingOutline, ink, 0.3) : "",
    );
  };
  const body = moved(`rotate(${3 * bank})`, build.fuselage, moved(`translate(${0.9 * bank})`, build.canopy));
  return sprite(name, [52, 64], glow(build.halo, oval(0, 3, 25, 23), 0.6), side(-1), side(1), body);
}

const shield = sprite(
  "shield",
  [60, 60],
  gradient("radial", "bubble", [
    stop(0.5, cobalt.mid, 0),
    stop(0.76, cyan.dark, 0.22),
    stop(0.86, cyan.mid, 0.6),
    stop(0.9, cyan.dark, 0.25),
    stop(1, cyan.dark, 0),
  ]),
  flat(oval(0, 0, 30), "url(#bubble)"),
  line(oval(0, 0, 25.6), cyan.light, 0.7, 0.9),
  faded(0.8, line("M-20 -10A22.4 22.4 0 0 1 -9 -20.5M-5 -21.8L-3.6 -22.1", "white", 1.5)),
  line("M20 10A22.4 22.4 0 0 1 9 20.5", cyan.mid, 1, 0.7),
);

export const shipSprites: readonly SpriteSource[] = [
  ...Object.entries({ ship: first, "second-ship": second }).flatMap(([name, build]) => [
    ship(`${name}-0`, 9, 0, build),
    ship(`${name}-1`, 12.5, 0, build),
    ship(`${name}-left`, 12, -1, build),
    ship(`${name}-right`, 12, 1, build),
  ]),
  shield,
];
