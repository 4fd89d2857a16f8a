import type { SpriteSource } from "@gridcade/asset-build/sources";
import {
  around,
  at,
  cloud,
  type Drawing,
  flat,
  inked,
  type Material,
  oval,
  type Point,
  shaded,
  times,
} from "@gridcade/svg-paint";
import { groundShadow, line, outlined, solid } from "../drawing/paint.js";
import { sprite } from "../drawing/sprite.js";
import { autumn, bone, darkWood, foliage, gold, grass, pine, pink, red, turfEdge, white } from "../palette.js";
import { tuft } from "../terrain/ground.js";

const trunk = solid("M-10-6H10Q9 24 20 36Q12 39 7 36Q1 43-6 37Q-13 40-20 36Q-9 24-10-6Z", darkWood, 6, [
  line("M-3 18Q-2 26-5 32M4 22V29", darkWood.shade, 2),
]);

/** A crown of overlapping clumps, with only its silhouette inked. */
function crown(rx: number, ry: number, material: Material, seed: number): Drawing {
  const clump = (x: number, y: number, size: number, i: number): Drawing => [
    flat(cloud(x + 2, y + 5, size, size * 0.75, 7, seed + i), material.shade),
    shaded(cloud(x, y, size, size * 0.75, 7, seed + i), { ...material, shade: material.base }, y < 0 ? 10 : 3),
  ];
  return solid(cloud(0, 0, rx, ry, 11, seed), material, 13, [
    clump(rx * 0.36, ry * 0.14, 19, 1),
    clump(-rx * 0.42, ry * 0.22, 20, 2),
    clump(-rx * 0.1, -ry * 0.42, 25, 3),
    flat(oval(-12, -ry * 0.5, 4, 2.5) + oval(-3, -ry * 0.62, 3, 2) + oval(-rx * 0.5, ry * 0.2, 3.5, 2), material.light),
  ]);
}

function bough(y: number, halfWidth: number, height: number): Drawing {
  const w = halfWidth;
  const hem = `Q${w * 0.8} 7 ${w * 0.55} 3Q${w * 0.4} 14 ${w * 0.14} 8Q${-w * 0.1} 16 ${-w * 0.3} 7Q${-w * 0.5} 12 ${-w * 0.62} 3Q${-w * 0.85} 6 ${-w} -2`;
  return at(
    0,
    y,
    solid(
      `M0 ${-height}Q${w * 0.4} ${-height * 0.35} ${w} -2${hem}Q${-w * 0.4} ${-height * 0.35} 0 ${-height}Z`,
      pine,
      8,
    ),
  );
}

const apples: readonly Point[] = [
  [-30, -36],
  [16, -52],
  [28, -16],
  [-8, -10],
];

const trees: readonly Drawing[] = [
  [
    trunk,
    at(0, -30, crown(50, 44, foliage, 1)),
    apples.map(([x, y]) => [outlined(oval(x, y, 5), red.base), flat(oval(x - 1.5, y - 1.5, 1.5), white)]),
  ],
  [trunk, bough(12, 53, 62), bough(-16, 43, 54), bough(-44, 30, 46)],
  [trunk, at(0, -34, crown(47, 47, autumn, 6))],
];

// Decoration has no dark outline: that is kept for what the player must heed.
const shrubbery: Material = { light: grass.light, base: "#66ad45", shade: "#529a42" };

function shrub(x: number, y: number, size: number): Drawing {
  const shape = cloud(x, y, size, size * 0.62, 7, size);
  return [
    flat(oval(x + 3, y + size * 0.55, size * 1.2, size * 0.4), turfEdge, 0.35),
    line(shape, turfEdge, 4),
    shaded(shape, shrubbery, 5),
  ];
}

function blossom(x: number, y: number, petal: string, heart: string): Drawing {
  return at(x, y, [
    at(0, 12, tuft(grass.shade)),
    times(5, (i) => flat(oval(...around(i / 5 - 0.25, 4.2, 3.6), 3.2), petal)),
    flat(oval(0, 0, 2.5), heart),
  ]);
}

const bushes: readonly Drawing[] = [
  [shrub(-12, 4, 19), shrub(8, 13, 12)],
  [shrub(16, -10, 18), flat(oval(9, -14, 2.6) + oval(21, -16, 2.6) + oval(18, -6, 2.6), red.light)],
  [shrub(4, 18, 14), shrub(-18, 24, 9), at(24, 28, tuft(turfEdge))],
];

const flowers: readonly Drawing[] = [
  [
    blossom(-24, -14, bone.base, gold.base),
    blossom(-5, -4, bone.base, gold.base),
    blossom(-20, 10, bone.base, gold.base),
  ],
  [blossom(22, 8, gold.light, gold.shade), blossom(4, 20, gold.light, gold.shade)],
  [blossom(4, -22, pink.light, pink.base), blossom(23, -10, pink.light, pink.base)],
];

export const plants: readonly SpriteSource[] = [
  ...trees.map((tree, i) => sprite(`tree-${i}`, 104, [groundShadow(6, 34, 56, 23), inked(tree)])),
  ...bushes.map((bush, i) => sprite(`bush-${i}`, 48, bush)),
  ...flowers.map((flower, i) => sprite(`flower-${i}`, 48, flower)),
];
