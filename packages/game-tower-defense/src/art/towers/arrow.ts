import { at, boulder, box, capsule, type Drawing, flat, inked, type Material, oval, star } from "@gridcade/svg-paint";
import { arrow, pennant, twinkle } from "../drawing/emblems.js";
import { hoop, roundWall } from "../drawing/masonry.js";
import { line, outlined, solid } from "../drawing/paint.js";
import { drum } from "../drawing/shapes.js";
import { blue, bone, darkWood, gold, ink, red, skin, steel, stone, wood } from "../palette.js";
import type { Tier, TowerDrawing } from "./tower.js";

function trestle(foot: number): Drawing {
  return [
    [-1, 1].map((side) => solid(capsule([side * 12, -14], [side * 17, foot - 14], 4), darkWood, 3)),
    [-1, 1].map((side) => solid(capsule([side * 22, -2], [-side * 26, foot - 8], 3.4), wood, 2)),
    [-1, 1].map((side) => solid(capsule([side * 22, -10], [side * 29, foot], 5.5), wood, 4)),
  ];
}

const banner = (cloth: Material): Drawing =>
  solid("M-11-8H11V22L0 15L-11 22Z", cloth, 3, flat(star(0, 7, 6, 2.8), gold.light));

const supports: Record<Tier, Drawing> = {
  0: [trestle(34), solid(boulder(-30, 38, 11, 7, 2), stone, 3), solid(boulder(30, 38, 11, 7, 5), stone, 3)],
  1: [roundWall(20, 33, 39, 41, stone), trestle(24), banner(blue)],
  2: [
    roundWall(27, 34, 42, 43, stone),
    roundWall(-12, 26, 29, 34, stone),
    hoop(20, 34, 6, gold),
    at(0, 3, banner(red)),
  ],
};

function lookout(tier: Tier): Drawing {
  const radius = 35 + tier * 3;
  return [
    solid(
      drum(-27, -13, radius, radius - 3),
      wood,
      6,
      line("M-27-20V4M-14-20V4M0-20V4M14-20V4M27-20V4", wood.shade, 2),
    ),
    outlined(oval(0, -27, radius, radius * 0.42), tier === 2 ? gold.base : wood.light),
    outlined(oval(0, -27, radius - 6, radius * 0.42 - 4), wood.shade),
    tier > 0 && hoop(-15, radius - 2, 5, tier === 2 ? gold : steel),
  ];
}

function archer(tier: Tier): Drawing {
  const cloth = tier === 2 ? red : blue;
  return [
    solid("M-12 32Q-14 6 0 6T12 34Q0 39-12 32Z", cloth, 3, line("M-14 25Q0 31 14 27", darkWood.shade, 3.4)),
    solid(oval(0, -1, 12, 11), skin, 2, flat(oval(2, 1, 1.7, 2.5) + oval(8, 1, 1.7, 2.5), ink)),
    tier > 0 && solid("M0-15Q-2-30-17-25Q-12-15 0-15Z", tier === 2 ? bone : red, 2),
    solid("M-15 0L-12-6C-11-21 11-21 12-8L16-4Q0-7-15 0Z", [blue, steel, gold][tier] ?? blue, 3),
  ];
}

function crossbow(tier: Tier, firing: boolean): Drawing {
  const span = 25 + tier * 4;
  const tip = firing ? 19 : 9;
  return [
    line(`M${tip} ${-span}L${firing ? 17 : -10} 0L${tip} ${span}`, ink, 4.4),
    line(`M${tip} ${-span}L${firing ? 17 : -10} 0L${tip} ${span}`, bone.base, 1.8),
    solid(box(-20, -4, 52, 10, 4), darkWood, 3),
    solid(
      `M${tip} ${-span}Q52 0 ${tip} ${span}Q${tip - 5} ${span} ${tip - 3} ${span - 4}Q34 0 ${tip - 3} ${4 - span}Q${tip - 5} ${-span} ${tip} ${-span}Z`,
      [wood, steel, gold][tier] ?? wood,
      2,
    ),
    !firing && at(19, 0, arrow(), { scale: 0.9 }),
    outlined(oval(-14, 4, 4.5), skin.base),
  ];
}

/** A wooden lookout, whose archer works a crossbow bigger than himself. */
export const arrowTower: TowerDrawing = (tier, firing) => {
  const recoil = firing ? -5 : 0;
  return [
    inked([
      supports[tier],
      tier === 2 && at(-32, -32, pennant(66, red), { scale: [-0.8, 1] }),
      lookout(tier),
      at(-15 + recoil / 2, -57, archer(tier)),
      solid(box(9, -48, 9, 26, 3), darkWood, 3),
      at(9 + recoil, -48, crossbow(tier, firing)),
    ]),
    firing && [twinkle(44, -48, 14, gold.light), twinkle(44, -48, 8)],
  ];
};
