import {
  at,
  boulder,
  box,
  cloud,
  type Drawing,
  flat,
  glow,
  type Material,
  material,
  oval,
  scatter,
  shaded,
  times,
} from "@gridcade/svg-paint";
import { flame, ink } from "../palette.js";
import { line } from "../sprite.js";

/** How high a wall's front is, in pixels. */
export const FACE = 72;

export interface Look {
  /** One of four floor cells, from its top left corner. */
  floor(variant: number): Drawing;
  /** The floor where a wall's corner is rounded off. */
  readonly ground: string;
  /** A wall's front, 128 by `FACE`, which joins itself on both sides. */
  face(variant: number): Drawing;
  /** The edge of a wall's top, and what lies within it. */
  readonly rim: Material;
  readonly core: string;
  /** What a rough rim is heaped from, at most 17 px in radius. Without it, the rim is cut stone. */
  readonly lump?: (x: number, y: number, seed: number) => Drawing;
  /** What covers the top within a rough rim, in the same way. */
  readonly filling?: Look["lump"];
}

type Slab = readonly [x: number, y: number, width: number, height: number];

const WHOLE = "M0 0H128V128H0Z";

// biome-ignore format: a paving a line
const PAVINGS: readonly (readonly Slab[])[] = [
  [[0, 0, 64, 64], [64, 0, 64, 64], [0, 64, 64, 64], [64, 64, 64, 64]],
  [[0, 0, 80, 64], [80, 0, 48, 64], [0, 64, 48, 64], [48, 64, 80, 64]],
  [[0, 0, 128, 56], [0, 56, 72, 72], [72, 56, 56, 72]],
  [[0, 0, 56, 80], [56, 0, 72, 80], [0, 80, 128, 48]],
];

function slab([x, y, width, height]: Slab, stone: Material, seed: number, radius: number): Drawing {
  const shape = box(x + 1.5, y + 1.5, width - 3, height - 3, radius);
  const tone = scatter(seed, 0) - 0.5;
  return [
    flat(shape, stone.base),
    flat(shape, tone > 0 ? stone.light : stone.shade, Math.abs(tone) * 0.9),
    line(`M${x + radius + 3} ${y + 4}H${x + width - radius - 3}`, stone.light, 2.5, 0.6),
  ];
}

function specks(seed: number, count: number, colour: string, size: number, opacity: number): Drawing {
  return times(count, (i) => {
    const radius = size * (0.5 + scatter(seed + 40, i));
    return flat(
      oval(14 + 100 * scatter(seed, i), 14 + 100 * scatter(seed + 20, i), radius, radius * 0.65),
      colour,
      opacity,
    );
  });
}

function paved(stone: Material, slabs: readonly Slab[], seed: number, radius: number): Drawing {
  return [
    flat(WHOLE, stone.shade),
    slabs.map((each, i) => slab(each, stone, seed * 9 + i, radius)),
    specks(seed, 5, stone.shade, 2.4, 0.6),
  ];
}

function coursed(stone: Material, mortar: string, rows: number, across: number, variant: number): Drawing {
  const [width, height] = [128 / across, FACE / rows];
  const course = (row: number): Drawing =>
    times(across + 1, (i) => {
      const x = (i - (row % 2) / 2) * width;
      // A block that two tiles share must look the same in both.
      const seed = x < 0 || x + width > 128 ? row : 7 + variant * 31 + row * 5 + i;
      return slab([x, row * height, width, height], stone, seed, 4);
    });
  return [flat(WHOLE, mortar), times(rows, course)];
}

const flagstone = material("#98836c", "#85715e", "#6a584d");
const brick = material("#b87556", "#985a45", "#734039");
const cellar: Look = {
  floor: (variant) => paved(flagstone, PAVINGS[variant] ?? [], variant, 7),
  ground: flagstone.shade,
  face: (variant) => coursed(brick, "#48292c", 3, 3, variant),
  rim: material("#e0c8a0", "#bda07e", "#7d6455"),
  core: "#33262c",
};

const marble = material("#7b86a3", "#69738f", "#515873");
const crypt: Look = {
  floor: (variant) => [
    paved(marble, variant === 0 ? (PAVINGS[0] ?? []) : [[0, 0, 128, 128]], variant + 5, 4),
    variant === 1 && line("M64 26L102 64L64 102L26 64ZM64 48L80 64L64 80L48 64Z", marble.shade, 3, 0.4),
    variant === 2 && line(box(16, 16, 96, 96, 3), marble.shade, 3, 0.5),
    variant === 3 && line("M126 40L104 50L96 68L78 74M96 68L102 84", marble.shade, 2.5, 0.35),
  ],
  ground: marble.shade,
  face: (variant) => coursed(material("#6f6c9c", "#575481", "#413e66"), "#26233f", 2, 2, variant),
  rim: material("#d3d8ee", "#a4abcb", "#63678f"),
  core: "#222238",
};

const clay = material("#7c7288", "#6e647b", "#5a5169");
const crag = material("#75608a", "#57476f", "#3c3054");
const cragTop = material("#c0aec9", "#9986ab", "#6b5a85");
const caves: Look = {
  floor: (variant) => [
    flat(WHOLE, clay.base),
    flat(
      boulder(44 + 12 * variant, 50 + 9 * ((variant * 3) % 4), 34, 22, variant),
      variant % 2 ? clay.light : clay.shade,
      variant < 2 ? 0.25 : 0.1,
    ),
    specks(variant + 11, 4, clay.shade, 4.5, 0.8),
    specks(variant + 17, 4, clay.light, 3.5, 1),
  ],
  ground: clay.shade,
  face: (variant) => [
    flat(WHOLE, "#251d38"),
    [32, 96, 64, 0, 128].map((x, i) => {
      const shape = boulder(x, i < 2 ? 26 : 40, 21, 38, i > 2 ? 1 : variant * 3 + i);
      return [shaded(shape, crag, 6), line(shape, "#251d38", 2.5)];
    }),
  ],
  rim: cragTop,
  core: "#2a2340",
  lump: (x, y, seed) => [
    flat(boulder(x, y, 16, 15, seed), crag.shade),
    shaded(boulder(x, y - 1, 14, 12.5, seed), cragTop, 3),
  ],
};

const path = material("#9a9a72", "#868863", "#62744b");
const leaves = material("#8fd06a", "#55a24e", "#2f7046");
const shadedLeaves = material("#458a4c", "#2f6b42", "#1f4b39");
const maze: Look = {
  floor: (variant) => [
    paved(path, PAVINGS[variant] ?? [], variant + 9, 16),
    flat(
      cloud(34 + 20 * variant, 40 + 16 * ((variant * 3) % 4), 22, 13, 7, variant),
      path.shade,
      variant === 3 ? 0.6 : 0.15,
    ),
    at(96 - 22 * variant, 100 - 20 * variant, line("M0 0L-5-9M3 0V-12M6 0L11-8", leaves.base, 2.5, 0.8)),
  ],
  ground: path.shade,
  face: (variant) => [
    coursed(material("#70806c", "#59695c", "#414f4a"), "#222f2c", 3, 3, variant),
    [32, 96, 64, 0, 128].map((x, i) => {
      const seed = i > 2 ? 2 : variant * 3 + i;
      return shaded(cloud(x, 8, 21, 18 + 26 * scatter(seed, 3), 8, seed), shadedLeaves, 4);
    }),
  ],
  rim: leaves,
  core: shadedLeaves.shade,
  filling: (x, y, seed) => shaded(cloud(x, y, 13, 13, 6, seed), shadedLeaves, 3),
  lump: (x, y, seed) => [
    flat(cloud(x, y, 14, 14, 6, seed), shadedLeaves.shade),
    shaded(cloud(x, y - 1, 12, 11.5, 6, seed), leaves, 3),
  ],
};

const basalt = material("#85747a", "#716269", "#54464f");
const forge: Look = {
  floor: (variant) => [
    paved(basalt, variant < 2 ? [[0, 0, 128, 128]] : (PAVINGS[variant - 2] ?? []), variant + 14, 5),
    variant < 2 && [16, 112].map((x) => [16, 112].map((y) => shaded(oval(x, y, 5), basalt, 2))),
    variant === 1 &&
      times(9, (i) => line(`M${34 + (i % 3) * 25} ${42 + Math.floor(i / 3) * 25}l10-8`, basalt.light, 4)),
  ],
  ground: basalt.shade,
  face: (variant) => [
    coursed(material("#5e3f47", "#452e3a", "#31212e"), "#b8401f", 3, 2, variant),
    flat("M0 0H128V24H0Z", ink, 0.35),
    glow(64, 60, 60, 22, flame.shade, 0.12 + 0.1 * variant),
  ],
  rim: material("#dba079", "#a9684c", "#5e3534"),
  core: "#281a22",
};

/** By floor, from the first. */
export const LOOKS: Readonly<Record<string, Look>> = { cellar, crypt, caves, maze, forge };
