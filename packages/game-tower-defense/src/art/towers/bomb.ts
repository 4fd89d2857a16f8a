import { at, box, type Drawing, flat, gleam, inked, oval } from "@gridcade/svg-paint";
import { muzzleFlash, pennant, puff, skull } from "../drawing/emblems.js";
import { battlements, hoop, roundWall } from "../drawing/masonry.js";
import { line, outlined, solid } from "../drawing/paint.js";
import { copper, gold, ink, iron, red, smoke, steel, stone, wood } from "../palette.js";
import type { Tier, TowerDrawing } from "./tower.js";

function mortar(tier: Tier, firing: boolean): Drawing {
  const trim = [iron, copper, gold][tier] ?? iron;
  const size = 0.95 + tier * 0.11;
  // Drawn upright, so its light is on the left once it leans.
  const barrel = [
    solid(
      "M-15-34L-21-4C-23 24 23 24 21-4L15-34Z",
      tier === 2 ? red : iron,
      7,
      line("M-10-24L-13-4", steel.light, 3, 0.55),
    ),
    solid("M-20-15Q0-7 20-15L21-9Q0 0-21-9Z", trim, 2),
    solid(box(-20, -42, 40, 15, 7), trim, 3),
    outlined(oval(0, -39, 19, 9), trim.light),
    flat(oval(0, -39, 13.5, 5.6), ink),
  ];
  return [
    at(firing ? -7 : -4, firing ? -14 : -18, barrel, { turn: 36, scale: firing ? [size * 1.08, size * 0.86] : size }),
    solid("M-22 4L-14-14Q-6-22 2-14L10 6Q-6 10-22 4Z", wood, 3),
    outlined(oval(-6, -9, 4), tier === 2 ? gold.base : steel.base),
  ];
}

const cannonball = (x: number, y: number): Drawing => solid(oval(x, y, 7.5), iron, 3, gleam(x - 2.5, y - 3, 2.4));

/** A squat stone emplacement under a fat mortar. */
export const bombTower: TowerDrawing = (tier, firing) => {
  const radius = 41 + tier * 3;
  const top = 6 - tier * 3;
  const gun = at(0, top - 6, mortar(tier, firing));
  return [
    inked([
      tier === 2 && at(-36, -4, pennant(72, red), { scale: [0.9, 1] }),
      roundWall(top, 29, radius, radius + 3, stone),
      tier === 2 && hoop(23, radius + 3, 6, gold),
      tier === 0 ? [flat(oval(0, top, 32, 12), stone.base), gun] : battlements(top, radius, stone, gun),
      tier === 2 && at(0, 36, skull(gold), { scale: 0.75 }),
      cannonball(30, 43),
      cannonball(44, 38),
      tier > 0 && cannonball(37, 30),
      firing && [puff(8, -70, 9, smoke, 1), puff(43, -38, 8, smoke, 2)],
    ]),
    firing && muzzleFlash(27, -58, 27),
  ];
};
