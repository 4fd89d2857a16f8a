import type { SpriteSource } from "@gridcade/asset-build/sources";
import { faded, flat, oval } from "@gridcade/svg-paint";
import { flame, glow, gradient, line, mirrored, moved, plate, sprite, stop } from "./airbrush.js";
import { ink, palette } from "./palette.js";

const { cyan, cobalt, steel } = palette;

type Build = Readonly<Record<"wing" | "wingOutline" | "fuselage", string>>;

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

/** The second player's ship is dark where the first is white, with wings that sweep forward. */
const sweptOutline = "M3 0L9 1L13 -6L15.5 -5L14 8L8 11.5L3 11Z";
const second: Build = {
  wingOutline: sweptOutline,
  wing: [
    plate(sweptOutline, "cyan"),
    flat("M9.4 3L12.4 1V7.6L9.4 9.4Z", steel.light),
    plate("M14.3 -12L15.8 -6V1L14.3 3L12.8 1V-6Z", "steel"),
    plate("M3.2 3Q5.4 -1 7.6 3L7.8 11.5H3.2Z", "steel"),
    plate("M3.4 11H7.6L7 13.4H4Z", "cobalt"),
  ].join(""),
  fuselage: plate("M-2 -13.5H2L4.6 -3V5L3 10L0 12.5L-3 10L-4.6 5V-3Z", "cobalt") + line("M0 6V11", steel.light, 1.2),
};

/** `bank` is -1 to the left and 1 to the right: the wing on that side dips away, into shadow. */
function ship(name: string, thrust: number, bank: -1 | 0 | 1, build: Build): SpriteSource {
  const side = (sign: -1 | 1): string => {
    const dips = sign === bank;
    return moved(
      `scale(${sign * (dips ? 0.76 : 1)} 1) skewY(${5 * sign * bank})`,
      moved("translate(5.5 13)", flame("cyan", 1.7, dips ? 0.7 * thrust : thrust)),
      build.wing,
      dips ? flat(build.wingOutline, ink, 0.3) : "",
    );
  };
  const body = moved(`rotate(${3 * bank})`, build.fuselage, moved(`translate(${0.9 * bank})`, canopy));
  return sprite(name, [52, 64], glow("cobalt", oval(0, 3, 25, 23), 0.6), side(-1), side(1), body);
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
  ...Object.entries({ ship: { wing, wingOutline, fuselage }, "second-ship": second }).flatMap(([name, build]) => [
    ship(`${name}-0`, 9, 0, build),
    ship(`${name}-1`, 12.5, 0, build),
    ship(`${name}-left`, 12, -1, build),
    ship(`${name}-right`, 12, 1, build),
  ]),
  shield,
];
