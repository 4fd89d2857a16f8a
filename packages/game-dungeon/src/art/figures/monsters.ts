import type { SpriteSource } from "@gridcade/asset-build/sources";
import { at, box, capsule, cloud, type Drawing, flat, gleam, inked, oval, swung, times } from "@gridcade/svg-paint";
import { MONSTER_KINDS, type MonsterKind } from "../../rules/index.js";
import { stroke, sword } from "../icons/emblems.js";
import { bone, chitin, darkWood, fur, gold, ink, iron, ogreSkin, ooze, pink, red, straw, white } from "../palette.js";
import { bleached, line, outlined, solid, sprite } from "../sprite.js";

/** Facing right. `beat` is -1 or 1, the two halves of a step. */
type Monster = (beat: number, asleep: boolean) => Drawing;

/** Slanted and red, where a creature's eyes are round and white. */
function glare(x: number, y: number, apart: number, size: number, asleep: boolean): Drawing {
  const eye = asleep
    ? line("M-6 0Q0 6 6 0", ink, 3)
    : [outlined("M-7-1L7-7C9 8-6 9-7-1Z", red.base), flat(oval(1, 0.5, 2.2), gold.light)];
  return [-1, 1].map((side) => at(x + side * apart, y, eye, { scale: [side * size, size] }));
}

const rat: Monster = (beat, asleep) => [
  stroke(`M-28 22Q-52 ${24 + beat * 4} -46 4T-52 ${-14 + beat * 4}`, pink.base, 4),
  [-16, 12].map((x, i) => outlined(oval(x + (i ? beat : -beat) * 5, 33, 8, 4.5), pink.base)),
  solid(oval(-7, 14, 27, 19), fur, 5),
  solid(oval(28, -9, 9, 10), fur, 2, flat(oval(28, -8, 5, 6), pink.base)),
  outlined(box(32, 20, 7, 9, 1), white),
  solid("M4 6C6-10 28-8 34 2L48 16Q34 26 18 24Q2 20 4 6Z", fur, 3),
  solid(oval(6, -8, 11, 12), fur, 2, flat(oval(7, -7, 6.5, 7.5), pink.base)),
  outlined(oval(47, 15, 4), pink.shade),
  glare(25, 7, 7, 0.75, asleep),
];

const slime: Monster = (beat, asleep) =>
  at(
    0,
    36,
    [
      solid(
        "M-40-8C-38-24-30-52-6-58Q2-60 4-68Q14-62 14-56C32-46 36-22 40-8Q44 2 28 1Q14 5 0 2Q-16 5-28 1Q-44 2-40-8Z",
        ooze,
        7,
        [gleam(-17, -42, 8), flat(oval(-22, -14, 4) + oval(-13, -8, 2.5) + oval(27, -12, 3), ooze.light, 0.7)],
      ),
      glare(6, -32, 11, 1.1, asleep),
      asleep ? outlined(oval(6, -17, 4), ooze.shade) : outlined("M-8-13Q6-26 20-13L14-11L10-15L6-10L1-15L-3-10Z", ink),
    ],
    { scale: asleep ? [1.12, 0.78] : [1 + beat * 0.06, 1 - beat * 0.07] },
  );

const skeleton: Monster = (beat, asleep) => [
  [-1, 1].map((side) => stroke(`M${side * 6} 18L${side * (9 + beat * 5)} 35h6`, bone.base, 4.5)),
  stroke(`M-12-4L-23 6L${-21 - beat * 3} 17M12-4L22 8L31 6M0-8V18M-7 19H7`, bone.base, 4.5),
  solid("M-15-7H15Q16 12 0 12T-15-7Z", bone, 2, line("M-15 0H-4M4 0H15M-12 6H-4M4 6H12", ink, 2.4)),
  at(asleep ? 38 : 36, asleep ? 20 : -10, sword(asleep ? 150 : 14 + beat * 8), { scale: 0.55 }),
  swung(asleep ? 18 : 0, 0, -10, [
    solid(
      "M-20-30C-21-58 25-58 24-30Q24-20 15-18V-9H-9V-18Q-20-20-20-30Z",
      bone,
      4,
      line("M-2-15V-9M7-15V-9M-6-50l4 7l-3 4", ink, 2),
    ),
    asleep
      ? glare(3, -30, 10, 1, true)
      : [-7, 13].map((x) => [flat(oval(x, -30, 7.5), ink), flat(oval(x + 1, -29, 3.4), red.base)]),
    flat("M3-25L6-19H0Z", ink),
  ]),
];

const spider: Monster = (beat, asleep) => [
  [-1, 1].map((side) =>
    times(4, (i) => {
      const lift = asleep ? 12 : (i % 2 ? beat : -beat) * side * 4;
      const reach = (asleep ? 0.75 : 1) * side;
      return stroke(
        `M${side * 10} ${6 + i * 3}L${reach * (42 - i * 4)} ${-20 + i * 11 + lift}L${reach * (55 - i * 8)} ${8 + i * 9}`,
        chitin.light,
        3.5,
      );
    }),
  ),
  solid(oval(-4, -12, 27, 25), chitin, 6, flat("M-12-30H4L-2-20L4-10H-12L-6-20Z", red.base)),
  outlined("M-6 24Q-8 36 0 39L1 26ZM14 24Q16 36 8 39L7 26Z", white),
  solid(oval(4, 13, 20, 16), chitin, 3),
  glare(4, 14, 8, 0.9, asleep),
  !asleep && flat(oval(-1, 3, 2.3) + oval(9, 3, 2.3), red.light),
];

const ogre: Monster = (beat, asleep) => [
  [-1, 1].map((side) => solid(box(side * 19 - 13, 20 - Math.max(0, side * beat) * 5, 28, 22, 8), ogreSkin, 3)),
  solid(capsule([-38, -26], [-50, 12 + beat * 3], 14, 13), ogreSkin, 5),
  solid("M-40-24C-38-58 40-58 42-24Q48 10 34 27H-32Q-46 10-40-24Z", ogreSkin, 7, [
    flat(oval(2, 0, 25, 18), ogreSkin.light, 0.6),
    outlined("M-50 13Q0 22 50 13V40H-50Z", darkWood.shade),
  ]),
  solid("M-50-28Q-48-52-22-46L-26-26Z", iron, 3),
  outlined("M-46-42L-52-58L-36-48Z", bone.base),
  outlined("M-2-64L5-82L12-64Z", bone.base),
  solid("M-16-50C-14-72 24-72 26-50Q36-20 5-20T-16-50Z", ogreSkin, 4),
  glare(5, -49, 10, 1, asleep),
  line("M-10-30Q5-37 20-30", ink, 3.2),
  outlined("M-12-29L-11-42L-4-32ZM14-32L21-42L22-29Z", bone.light),
  swung(asleep ? 70 : beat * 7, 44, 0, [
    outlined("M66-52L80-52L70-42ZM48-50L40-60L54-58ZM66-32L77-28L63-22Z", bone.base),
    solid(capsule([48, 14], [60, -46], 5, 13), darkWood, 4),
    solid(oval(47, 0, 14), ogreSkin, 4),
  ]),
];

const nest: Monster = (beat, asleep) => [
  solid(cloud(0, 20, 44, 19, 11, 2), darkWood, 4),
  solid(
    "M-40 22C-42-44 42-44 40 22Q0 36-40 22Z",
    straw,
    7,
    times(14, (i) =>
      at(((i * 23) % 68) - 34, ((i * 13) % 44) - 22, line("M-9 0H9", i % 2 ? straw.shade : straw.light, 2.6), {
        turn: i * 37,
      }),
    ),
  ),
  stroke("M-20-20L-32-34M14-24L22-38M30-8L46-16", straw.base, 2.5),
  outlined("M-21 27C-22-10 22-10 21 27Q0 31-21 27Z", ink),
  !asleep && glare(beat * 3, 14, 8, 0.9, false),
  stroke(`M26 28Q44 ${36 + beat * 3} 50 22`, pink.base, 3),
];

export const MONSTERS: Readonly<Record<MonsterKind, Monster>> = { rat, slime, skeleton, spider, ogre, nest };

export const monsters: readonly SpriteSource[] = MONSTER_KINDS.flatMap((kind) => {
  const draw = MONSTERS[kind];
  return [
    sprite(`${kind}-0`, inked(draw(-1, false))),
    sprite(`${kind}-1`, inked(draw(1, false))),
    sprite(`${kind}-asleep`, inked(draw(0, true))),
    sprite(`${kind}-hit`, bleached(inked(draw(0, true)), 0.75)),
  ];
});
