import { at, boulder, capsule, cloud, type Drawing, flat, gleam, glow, inked, oval } from "@gridcade/svg-paint";
import { skull } from "../drawing/emblems.js";
import { hoop, roundWall } from "../drawing/masonry.js";
import { line, outlined, solid } from "../drawing/paint.js";
import { copper, darkWood, flame, gold, granite, iron, plum, venom, violet } from "../palette.js";
import type { Tier, TowerDrawing } from "./tower.js";

const bubble = (x: number, y: number, radius: number): Drawing =>
  solid(oval(x, y, radius), venom, radius * 0.35, gleam(x - radius * 0.3, y - radius * 0.35, radius * 0.35));

const fire = solid(
  "M-20 0Q-28-10-21-21Q-18-13-13-13Q-13-22-5-28Q-3-18 3-16Q6-22 12-24Q12-15 17-13Q21-15 22-20Q28-8 20 0Q0 8-20 0Z",
  flame,
  3,
  [flat("M-11 3Q-14-5-8-11Q-5-6-1-13Q3-6 8-10Q14-3 10 3Z", flame.light)],
);

function cauldron(tier: Tier): Drawing {
  const trim = [iron, copper, gold][tier] ?? iron;
  return [
    [-1, 1].map((side) => solid(capsule([side * 22, 16], [side * 28, 34], 6, 4), trim, 3)),
    tier === 2 && [
      solid(capsule([-8, -24], [-30, -58], 3.4), darkWood, 2),
      at(-32, -62, skull(gold), { scale: 0.7, turn: -28 }),
    ],
    solid("M24 8Q42 6 41-14Q41-19 46-22L39-32Q30-26 30-14Q30-8 24-8Z", trim, 3),
    at(42, -27, outlined(oval(0, 0, 7.5, 4), venom.base), { turn: 50 }),
    solid(
      "M-27-22C-48 0-34 27 0 27S48 0 27-22Z",
      tier === 0 ? plum : violet,
      8,
      line("M-28-6Q-31 2-27 9", violet.light, 3.4),
    ),
    solid(oval(0, -23, 33, 14), trim, 3),
    solid(oval(0, -24, 26, 9.5), venom, 2),
    solid("M-22-20Q-24-8-20-6T-15-10Q-11-7-9-16Z", venom, 1),
    flat(oval(-13, -20, 10, 4), venom.base),
    at(1, 7, skull(), { scale: 0.75 }),
  ];
}

/** A cauldron on the boil, which spits from its spout. */
export const poisonTower: TowerDrawing = (tier, firing) => {
  const size = 0.98 + tier * 0.04;
  const hearth = 28 - tier * 5;
  const y = hearth - 36;
  return [
    glow(0, y - 36, 44, 38, venom.light, firing ? 0.8 : 0.35),
    inked([
      tier === 0
        ? [-36, 36, -24, 24, 0].map((x, i) => solid(boulder(x, 28 + Math.floor(i / 2) * 7, 13, 9, i), granite, 4))
        : roundWall(hearth, 32, 39 + tier, 43 + tier, granite),
      tier === 2 && hoop(26, 45, 6, gold),
      at(0, y, cauldron(tier), { scale: firing ? [size * 1.04, size * 0.94] : size }),
      solid(capsule([-16, hearth + 6], [16, hearth + 9], 4), darkWood, 2),
      at(0, hearth + 4, fire, { scale: [0.8, firing ? 0.8 : 0.62] }),
      firing
        ? [
            solid(cloud(0, y - 31, 23, 11, 8, 2), venom, 4, gleam(-9, y - 38, 4)),
            bubble(45, y - 38, 9),
            bubble(-14, y - 57, 6),
            bubble(14, y - 64, 5),
          ]
        : [
            bubble(-7, y - 29, 8),
            bubble(10, y - 26, 5),
            bubble(7, y - 50, 5.5),
            tier > 0 && bubble(-9, y - 60, 4),
            tier > 1 && bubble(6, y - 72, 6.5),
          ],
    ]),
  ];
};
