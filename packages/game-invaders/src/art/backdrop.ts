import type { SpriteSource } from "@gridcade/asset-build/sources";
import { faded, flat, oval, scatter, times } from "@gridcade/svg-paint";
import { filtered, glint, glow, gradient, moved, pixelsPerUnit, sprite, stop } from "./airbrush.js";
import { type Hue, ink, palette } from "./palette.js";

const { amber, cobalt, cyan, steel, violet } = palette;

/** A filter that keeps a shape only where fractal noise is dense: a higher `cut` keeps less, and `edge` hardens it. */
function wisps(id: string, noise: { frequency: string; seed: number; cut: number; edge: number }): string {
  return `<filter id="${id}" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency="${noise.frequency}" numOctaves="5" seed="${noise.seed}"/>
    <feComponentTransfer>
      <feFuncA type="linear" slope="${noise.edge}" intercept="${-noise.cut * noise.edge}"/>
    </feComponentTransfer>
    <feComposite in="SourceGraphic" operator="in"/>
  </filter>`;
}

/** Gas has no edges, so it is kept at half size, in a third of the bytes. */
function nebula(index: number, outer: Hue, inner: Hue): SpriteSource {
  return sprite(
    `nebula-${outer}`,
    [50, 50],
    wisps("gas", { frequency: "0.04", seed: 4 + index, cut: 0.34, edge: 2.8 }),
    wisps("veins", { frequency: "0.075", seed: 11 + index, cut: 0.44, edge: 3.4 }),
    moved(
      "scale(0.5)",
      glow(outer, oval(0, 0, 50), 0.12),
      faded(0.38, filtered("gas", glow(outer, oval(0, 0, 50)))),
      faded(0.24, filtered("veins", moved(`rotate(${70 * index - 35})`, glow(inner, oval(0, 0, 44, 24))))),
    ),
  );
}

/** The home world is a circle of this radius, of which only the top shows. */
const worldRadius = 520;
const worldCentre = worldRadius - 6;

/** Lights crowd towards the middle of a city, and flatten as the ground curves away. */
function city(index: number): string {
  const x = 11 * index - 121 + 8 * scatter(1, index);
  const depth = 2.5 + 19 * scatter(1, index + 40);
  const y = worldCentre - Math.sqrt(worldRadius ** 2 - x ** 2) + depth;
  const lights = times(22, (i) => {
    const spread = 6 * scatter(1, 31 * index + i) ** 2;
    return oval(spread * Math.cos(2.4 * i), spread * Math.sin(2.4 * i) * (0.12 + depth / 60), 0.14);
  });
  return moved(
    `translate(${x} ${y}) rotate(${x / 9})`,
    glow("amber", oval(0, 0, 5, 1.6), 0.2),
    flat(lights.join(""), amber.mid, 0.7),
  );
}

function horizon(): SpriteSource {
  const [width, height] = [250, 35];
  const whole = `M${-width / 2} ${-height / 2}h${width}v${height}h${-width}Z`;
  const air = 11;
  const altitude = (units: number): number => (worldRadius + units) / (worldRadius + air);
  const around = `gradientUnits="userSpaceOnUse" cx="0" cy="${worldCentre}" r="${worldRadius + air}"`;
  const limb = sprite(
    "horizon",
    [width, height],
    gradient(
      "radial",
      "sea",
      [stop(altitude(-20), "#0d1440"), stop(altitude(-0.3), cobalt.dark), stop(altitude(0), cobalt.dark, 0)],
      around,
    ),
    gradient("radial", "land", [stop(altitude(-3), ink, 0.8), stop(altitude(0), ink, 0)], around),
    gradient(
      "radial",
      "air",
      [
        stop(altitude(-8), cobalt.mid, 0),
        stop(altitude(-1.6), cyan.dark, 0.36),
        stop(altitude(0), cyan.mid, 0.75),
        stop(altitude(0.8), cyan.dark, 0.45),
        stop(altitude(4), cobalt.mid, 0.16),
        stop(1, violet.mid, 0),
      ],
      around,
    ),
    wisps("coasts", { frequency: "0.035 0.16", seed: 6, cut: 0.47, edge: 30 }),
    flat(whole, "url(#sea)"),
    filtered("coasts", flat(whole, "url(#land)")),
    ...times(22, city),
    flat(whole, "url(#air)"),
  );
  return { ...limb, anchor: [(width / 2) * pixelsPerUnit, height * pixelsPerUnit] };
}

export const backdropSprites: readonly SpriteSource[] = [
  sprite("star-0", [2, 2], flat(oval(0, 0, 0.75), steel.dark)),
  sprite("star-1", [4, 4], glow("cobalt", oval(0, 0, 2), 0.8), flat(oval(0, 0, 0.8), steel.mid)),
  sprite("star-2", [8, 8], glow("cobalt", oval(0, 0, 3.5), 0.8), flat(glint(3.5), steel.mid)),
  nebula(0, "violet", "magenta"),
  nebula(1, "cobalt", "cyan"),
  nebula(2, "coral", "amber"),
  nebula(3, "lime", "cyan"),
  horizon(),
];
