import type { SpriteSource } from "@gridcade/asset-build/sources";
import { flat, oval, scatter, times } from "@gridcade/svg-paint";
import { glint, glow, gradient, line, moved, sprite, stop } from "./airbrush.js";
import { palette } from "./palette.js";

const { cyan, cobalt, violet } = palette;

const laser = sprite(
  "laser",
  [16, 36],
  glow("cyan", oval(0, 0, 7, 17), 0.85),
  flat("M0 -8.5Q2.2 -7 2 -3L0.8 8L0 12L-0.8 8L-2 -3Q-2.2 -7 0 -8.5Z", cyan.mid),
  flat("M0 -7.6Q1.3 -6.4 1.1 -3L0 7L-1.1 -3Q-1.3 -6.4 0 -7.6Z", "white"),
);

const muzzle = sprite(
  "muzzle",
  [20, 20],
  glow("cyan", oval(0, 0, 10)),
  moved("rotate(45)", flat(glint(6), cyan.mid)),
  flat(glint(8, 9), "white"),
  flat(oval(0, 0, 2.2), "white"),
);

/** A bolt of lightning that repeats with the tile and runs past both its ends, so that sections join with no seam. */
function lightning(x: number, seed: number): string {
  return `M${times(9, (i) => `${x + 8 * (scatter(1, seed + (i % 6)) - 0.5)} ${8 * i - 32}`).join("L")}`;
}

/** Streaks rush up a third of a tile each frame. What leaves at the top comes back in at the bottom. */
function streak(index: number, frame: number): string {
  const y = ((48 * scatter(1, index + 5) + 32 * frame) % 48) - 24;
  return times(3, (lap) => oval(3.4 * index - 18.7, y + 48 * (lap - 1), 0.3 + 0.4 * scatter(1, index), 15)).join("");
}

function beam(frame: number): SpriteSource {
  const core = 0.7 - 0.05 * frame;
  const fringe = [stop(0, violet.mid, 0), stop(0.12, violet.mid, 0.45), stop(0.26, cobalt.mid, 0.85)];
  const heart = [stop(core - 0.14, cyan.mid), stop(core, cyan.light), stop(core + 0.1, "white")];
  const bolts = lightning(-16, 20 * frame + 2) + lightning(16, 20 * frame + 11);
  const section = sprite(
    `beam-${frame}`,
    [48, 48],
    gradient("linear", "column", [...fringe, ...heart], `x2="0.5" spreadMethod="reflect"`),
    flat("M-24 -24H24V24H-24Z", "url(#column)"),
    flat(times(12, (i) => streak(i, frame)).join(""), cyan.light, 0.55),
    line(bolts, cyan.mid, 2.4, 0.3),
    line(bolts, cyan.light, 0.6, 0.8),
  );
  return { ...section, tile: true };
}

function beamBase(frame: number): SpriteSource {
  const rays = times(12, (i) => {
    const length = 24 + 13 * scatter(1, 12 * frame + i);
    return moved(`rotate(${30 * i + 10 * frame})`, flat(`M-2 0L0 ${length}L2 0Z`, "white", 0.7));
  });
  return sprite(
    `beam-base-${frame}`,
    [76, 76],
    gradient("radial", "flare", [
      stop(0.36, "white"),
      stop(0.5, cyan.light, 0.85),
      stop(0.7, cyan.mid, 0.3),
      stop(1, cyan.mid, 0),
    ]),
    // The flare sits high, to hide the foot of the beam and not the ship.
    flat(oval(0, -6, 38, 24 + 2 * frame), "url(#flare)"),
    moved("translate(0 -4) scale(1 0.8)", ...rays),
    moved("translate(0 -4)", flat(glint(38, 14), "white")),
  );
}

export const weaponSprites: readonly SpriteSource[] = [laser, muzzle, ...times(3, beam), ...times(3, beamBase)];
