import type { SpriteSource } from "@gridcade/asset-build/sources";
import { faded, flat, oval, scatter, times } from "@gridcade/svg-paint";
import { filtered, glint, glow, gradient, moved, roughen, sprite, stop } from "./airbrush.js";
import { invaderHues } from "./invaders.js";
import { type Hue, palette } from "./palette.js";

const { amber, coral, magenta, steel, violet } = palette;

/** A fireball swells and cools, while a hollow opens in it and eats it from within. */
interface Stage {
  readonly radius: number;
  readonly hollow: number;
  readonly colours: readonly [rim: string, body: string, heart: string];
}

const stages: readonly Stage[] = [
  { radius: 10, hollow: 0, colours: [amber.mid, "white", "white"] },
  { radius: 17, hollow: 0, colours: [amber.dark, amber.light, "white"] },
  { radius: 22, hollow: 0, colours: [coral.mid, amber.mid, "white"] },
  { radius: 25, hollow: 0.4, colours: [coral.dark, amber.dark, amber.light] },
  { radius: 26.5, hollow: 0.66, colours: [magenta.dark, coral.mid, amber.mid] },
  { radius: 27.5, hollow: 0.82, colours: [violet.dark, magenta.dark, coral.mid] },
];

function blast({ radius, hollow, colours: [rim, body, heart] }: Stage, frame: number): SpriteSource {
  const heat = 1 - frame / stages.length;
  const across = (share: number): number => hollow + share * (1 - hollow);
  const embers = times(11, (i) => {
    const reach = (radius + 5) * (0.72 + 0.26 * scatter(1, i + 20));
    const streak = `M0 ${reach}l${0.3 + heat / 2} -1L0 ${reach - 2 - 10 * heat}L${-0.3 - heat / 2} ${reach - 1}Z`;
    return moved(`rotate(${33 * i + 24 * scatter(1, i)})`, flat(streak, amber.light));
  });
  return sprite(
    `blast-${frame}`,
    [72, 72],
    gradient("radial", "fire", [
      stop(hollow, hollow ? rim : heart, hollow ? 0 : 1),
      stop(across(0.25), heart),
      stop(across(0.58), body),
      stop(across(0.86), rim, 0.9),
      stop(1, rim, 0),
    ]),
    roughen("flames", { frequency: 0.13, reach: 0.5 * radius, seed: 5 }),
    glow(frame < 3 ? "amber" : "coral", oval(0, 0, Math.min(33, 2.2 * radius)), heat ** 2),
    // This noise pushes the fire down and to the right, so it starts a little off centre.
    faded(Math.min(1, 0.4 + heat), [
      filtered("flames", flat(oval(-radius / 14, -radius / 14, radius), "url(#fire)")),
      ...embers,
    ]),
    frame < 2 ? flat(glint(22 + 6 * frame, 7) + glint(7, 16 + 6 * frame), "white") : "",
  );
}

/** A piece of what blew up, in its colour. */
function scrap(of: string, hue: Hue): SpriteSource {
  const { light, mid } = palette[hue];
  return sprite(`scrap-${of}`, [8, 8], flat("M-3 1L0.4 -3L3 -0.6L1 3Z", mid), flat("M-3 1L0.4 -3L0.8 0.6Z", light));
}

export const explosionSprites: readonly SpriteSource[] = [
  ...stages.map(blast),
  sprite("spark", [10, 10], glow("amber", oval(0, 0, 5)), flat(glint(3.4), amber.light), flat(oval(0, 0, 1), "white")),
  scrap("ship", "steel"),
  scrap("deserter", "coral"),
  ...invaderHues.map((hue, look) => scrap(String(look), hue)),
  sprite(
    "ring",
    [66, 66],
    gradient("radial", "front", [
      stop(0.78, steel.mid, 0),
      stop(0.94, steel.mid, 0.22),
      stop(0.97, "white"),
      stop(1, "white", 0),
    ]),
    flat(oval(0, 0, 32), "url(#front)"),
  ),
];
