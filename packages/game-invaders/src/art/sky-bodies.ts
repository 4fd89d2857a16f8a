import type { SpriteSource } from "@gridcade/asset-build/sources";
import { faded, flat, oval, scatter, times, within } from "@gridcade/svg-paint";
import { filtered, glow, gradient, line, mirrored, moved, roughen, sprite, stop } from "./airbrush.js";
import { body, claw, fang, horn, lights } from "./mothership.js";
import { ink, palette } from "./palette.js";

// One of these hangs in the sky of each wave. All are dim, so that what falls in front of them stands out.

const { cobalt, coral, cyan, magenta, steel, violet } = palette;

/** The shadow on a globe that is lit from the top left. */
const night = gradient(
  "radial",
  "night",
  [stop(0, ink, 0.2), stop(0.45, ink, 0.48), stop(0.8, ink, 0.86), stop(1, ink, 0.92)],
  `cx="0.32" cy="0.18" r="0.8"`,
);

/** Half of the rings: those behind the globe, or with `sweep` 0 those in front of it. */
function rings(sweep: 0 | 1): string {
  const arcs = [33.6, 37.4, 40.6, 44.6, 48].map((r, i) =>
    line(`M${-r} 0A${r} ${r} 0 0 ${sweep} ${r} 0`, "url(#dust)", i % 2 ? 4.6 : 1.2, 0.34 - 0.03 * i),
  );
  return `<g transform="scale(1 0.27)" stroke-linecap="butt">${arcs.join("")}</g>`;
}

/** Cloud belts bow as the rings do, which is what makes a disc read as a globe. */
function belt(index: number): string {
  const colour = [cobalt.dark, magenta.light, violet.dark, cobalt.light][index % 4] ?? ink;
  return line(
    `M-27 ${2.6 * index - 31}q27 13 54 0`,
    colour,
    0.6 + 3 * scatter(1, index),
    0.2 + 0.35 * scatter(1, index + 9),
  );
}

const planet = sprite(
  "planet",
  [100, 100],
  `<clipPath id="globe"><path d="${oval(0, 0, 25)}"/></clipPath>`,
  roughen("winds", { frequency: 0.16, reach: 0.7, seed: 3 }),
  gradient("linear", "dust", [stop(0, violet.light), stop(1, violet.mid, 0.6)]),
  night,
  glow("violet", oval(-2, -2, 40), 0.45),
  moved(
    "rotate(-20)",
    rings(1),
    `<g clip-path="url(#globe)">`,
    filtered("winds", flat(oval(0, 0, 28), violet.mid), ...times(22, belt)),
    line("M-27 3q27 13 54 0", ink, 3.4, 0.45),
    flat(oval(0, 0, 27), "url(#night)"),
    "</g>",
    rings(0),
  ),
);

/** Craters lie on a spiral, so that none covers another, and flatten towards the limb. */
function crater(index: number): string {
  const out = Math.sqrt((index + 0.4) / 30);
  const radius = 1 + 4.6 * scatter(7, index) ** 2.5;
  const degrees = 137.5 * index;
  return moved(
    `rotate(${degrees}) translate(${30 * out}) scale(${Math.sqrt(1 - 0.85 * out ** 2)} 1) rotate(${-degrees})`,
    flat(oval(0.3, 0.4, radius + 0.3), steel.mid, 0.5),
    flat(oval(0, 0, radius), cobalt.dark, 0.85),
    within(oval(0, 0, radius), flat(oval(0.25 * radius, 0.35 * radius, radius), steel.dark, 0.6)),
  );
}

const moon = sprite(
  "moon",
  [100, 100],
  night,
  roughen("shores", { frequency: 0.12, reach: 14, seed: 8 }),
  glow("cyan", oval(-2, -2, 48), 0.4),
  within(oval(0, 0, 30), [
    flat(oval(0, 0, 31), steel.dark),
    faded(0.35, filtered("shores", flat(oval(-12, -9, 12, 9) + oval(9, 6, 11, 15), cobalt.dark))),
    times(30, crater),
    flat(oval(0, 0, 31), cyan.dark, 0.25),
    flat(oval(0, 0, 31), "url(#night)"),
  ]),
);

/** Where the invaders come from. Its hull is in shadow, and only its lights are not. */
const mothership = sprite(
  "mothership",
  [200, 110],
  `<filter id="dusk"><feColorMatrix values="0.3 0 0 0 0.02  0 0.28 0 0 0.03  0 0 0.32 0 0.09  0 0 0 1 0"/></filter>`,
  glow("coral", oval(0, 4, 100, 50), 0.3),
  filtered("dusk", mirrored(claw, fang, horn), body),
  lights(0.6),
  glow("coral", oval(0, 29, 20, 11), 0.6),
  line("M-10 27.5H10", coral.light, 1, 0.6),
);

export const skyBodySprites: readonly SpriteSource[] = [planet, moon, mothership];
