import type { SpriteSource } from "@gridcade/asset-build/sources";
import {
  around,
  at,
  boulder,
  type Drawing,
  flat,
  fullTurn,
  type Material,
  oval,
  type Point,
  polygon,
  type Shape,
  shaded,
  times,
} from "@gridcade/svg-paint";
import { line } from "../drawing/paint.js";
import { pixelsPerTile as size, tile } from "../drawing/sprite.js";
import { crag, earth, grass, ink, sand, sea, shadowColour, turfEdge, white } from "../palette.js";

// Each border is drawn whole, around a board of one tile at (0, 0), and then cut into its eight tiles.

/** How far a band reaches from the board on each side. The south reaches furthest, as the camera sees its drop. */
type Reach = readonly [north: number, east: number, south: number, west: number];

/** How far an edge strays at a fraction of the way along a tile. It is level at both ends, so that tiles join. */
type Ripple = (along: number) => number;

const waves =
  (height: number, shift: number): Ripple =>
  (along) =>
    height *
    Math.sin(along * Math.PI) ** 2 *
    (1.7 * Math.sin(along * fullTurn * 0.5 + shift) + 0.3 * Math.sin(along * fullTurn * 2));
const scallops: Ripple = (along) => Math.abs(Math.cos(along * Math.PI * 6)) * 4 + waves(2, 1)(along);

function band([north, east, south, west]: Reach, ripple: Ripple): Shape {
  const steps = 60;
  const side = (point: (along: number, stray: number) => Point): Point[] =>
    times(steps, (i) => point((i / steps) * size, ripple(i / steps)));
  const corner = (x: number, y: number, rx: number, ry: number, from: number): Point[] =>
    times(steps, (i) => {
      // A corner is too short for a ripple, so it keeps the level at which the sides end.
      const stray = ripple(0);
      const [dx, dy] = around(from + i / steps / 4, rx + stray, ry + stray);
      return [x + dx, y + dy];
    });
  return polygon([
    ...side((along, stray) => [along, -north - stray]),
    ...corner(size, 0, east, north, 0.75),
    ...side((along, stray) => [size + east + stray, along]),
    ...corner(size, size, east, south, 0),
    ...side((along, stray) => [size - along, size + south + stray]),
    ...corner(0, size, west, south, 0.25),
    ...side((along, stray) => [-west - stray, size - along]),
    ...corner(0, 0, west, north, 0.5),
  ]);
}

function turf(): Drawing {
  const lip = band([12, 12, 12, 12], scallops);
  return [flat(band([12, 16, 20, 13], scallops), shadowColour, 0.22), flat(lip, grass.base), line(lip, turfEdge, 3)];
}

function shore(): Drawing {
  const tide = waves(4, 0.5);
  const bank = band([10, 18, 36, 17], waves(1.5, 2));
  const pebbles: Point[] = [
    [30, -27],
    [157, 40],
    [96, size + 48],
    [-29, 92],
    [-16, size + 42],
    [size + 20, -20],
  ];
  return [
    flat(band([92, 96, 116, 96], waves(5, 1.2)), sea.light, 0.16),
    flat(band([74, 78, 100, 78], waves(6, 1)), sea.light, 0.26),
    flat(band([58, 62, 85, 62], waves(5, 0.8)), sea.light, 0.5),
    line(band([60, 64, 87, 64], waves(5, 0.8)), white, 2.2, 0.5),
    flat(
      band([46, 50, 72, 50], (along) => tide(along) + Math.cos(along * fullTurn * 4) * 1.4),
      white,
      0.95,
    ),
    flat(band([40, 44, 66, 44], tide), sand.shade),
    flat(band([35, 38, 59, 38], waves(4, 0.9)), sand.light),
    pebbles.map(([x, y]) => [flat(oval(x, y, 3.4, 2.2), sand.shade), flat(oval(x + 6, y + 4, 1.8, 1.3), sand.shade)]),
    flat(band([10, 22, 42, 18], waves(1.5, 2)), sand.base),
    flat(bank, earth.base),
    line(bank, earth.shade, 2.5),
    [14, 52, 92].map((x, i) => line(`M${x} ${size + 27 + (i % 2) * 3}h${12 + i * 4}`, earth.light, 3)),
    turf(),
  ];
}

/** A block of the rock face, by its centre and radii. */
type Block = readonly [x: number, y: number, rx: number, ry: number];

/** Back to front. A block that straddles two tiles is listed on both borders, and painted after its neighbours. */
const southFace: readonly Block[] = [
  [-20, 44, 14, 24],
  [148, 44, 14, 24],
  [42, 62, 24, 22],
  [86, 64, 24, 22],
  [0, 60, 22, 24],
  [128, 60, 22, 24],
  [-20, 14, 13, 22],
  [148, 14, 13, 22],
  [64, 28, 19, 27],
  [32, 26, 17, 23],
  [96, 25, 17, 22],
  [0, 26, 17, 25],
  [128, 26, 17, 25],
  [66, 88, 9, 6],
  [24, 88, 5, 4],
];

function cliff(column: number, row: number): Drawing {
  const rock = ([x, y, rx, ry]: Block, material: Material): Drawing => {
    // resvg can abort on a clipped group that lies far outside its canvas.
    if (Math.abs(x - (column + 0.5) * size) > size || Math.abs(y - (row + 0.5) * size) > size) return false;
    const shape = boulder(x, y, rx, ry, rx * 3 + ry);
    return [shaded(shape, material, 6), line(shape, ink, 2.6)];
  };
  const lower: Material = { light: crag.base, base: "#7a6968", shade: "#574a57" };
  const flanks = [-17, size + 17].flatMap((x): Block[] => [
    [x, 30, 12, 17],
    [x, 62, 15, 20],
    [x, 96, 12, 19],
  ]);
  const face = band([18, 24, 68, 24], waves(2, 1));
  return [
    times(4, (i) => flat(band([24 + i * 4, 38 + i * 9, 86 + i * 8, 32 + i * 4], waves(3, i)), shadowColour, 0.16)),
    flat(face, crag.shade),
    line(face, ink, 4),
    flanks.map((block) => rock(block, crag)),
    southFace.map(([x, y, rx, ry]) =>
      rock([x, size + y + (Math.abs(x - 64) > 70 ? 10 : 0), rx, ry], y > 40 ? lower : crag),
    ),
    turf(),
  ];
}

const ring: readonly (readonly [side: string, column: number, row: number])[] = [
  ["nw", -1, -1],
  ["n", 0, -1],
  ["ne", 1, -1],
  ["w", -1, 0],
  ["e", 1, 0],
  ["sw", -1, 1],
  ["s", 0, 1],
  ["se", 1, 1],
];

export const borders: readonly SpriteSource[] = ring.flatMap(([side, column, row]) => [
  tile(`shore-${side}`, at(-column * size, -row * size, shore())),
  tile(`cliff-${side}`, at(-column * size, -row * size, cliff(column, row))),
]);
