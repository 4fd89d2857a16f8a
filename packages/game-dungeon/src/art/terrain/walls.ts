import type { SpriteSource } from "@gridcade/asset-build/sources";
import { at, box, type Drawing, flat, type Shape, times, within } from "@gridcade/svg-paint";
import { darkness, ink } from "../palette.js";
import { line, tile } from "../sprite.js";
import { FACE, LOOKS, type Look } from "./looks.js";

// A wall tile lies across the corner where four cells meet, so sixteen tiles give every bend and end. Its mask says
// which of the four are walls. It is drawn with that corner at (0, 0), and shows 100 px above it and 28 below.
const [NW, NE, SW, SE] = [1, 2, 4, 8];
const ABOVE = 100;
const FAR = 150;
const RIM = 22;

type Block = readonly [left: number, top: number, right: number, bottom: number];

/** Overlapping blocks that cover the walls of a mask. Those to the north end at `foot`. */
function blocks(mask: number, foot: number): Block[] {
  const parts: [number, Block][] = [
    [NW, [-FAR, -FAR, 0, foot]],
    [NE, [0, -FAR, FAR, foot]],
    [SW, [-FAR, 0, 0, FAR]],
    [SE, [0, 0, FAR, FAR]],
    [NW | NE, [-FAR, -FAR, FAR, foot]],
    [SW | SE, [-FAR, 0, FAR, FAR]],
    [NW | SW, [-FAR, -FAR, 0, FAR]],
    [NE | SE, [0, -FAR, FAR, FAR]],
    [NW | NE | SW | SE, [-FAR, -FAR, FAR, FAR]],
  ];
  return parts.filter(([cells]) => (mask & cells) === cells).map(([, block]) => block);
}

function inset(all: readonly Block[], by: number, radius: number): Shape {
  return all
    .map(([left, top, right, bottom]) => box(left + by, top + by, right - left - 2 * by, bottom - top - 2 * by, radius))
    .join("");
}

function covers(all: readonly Block[], by: number, x: number, y: number): boolean {
  return all.some(([left, top, right, bottom]) => x > left + by && x < right - by && y > top + by && y < bottom - by);
}

/** Lumps stand on points that repeat from tile to tile, so that one cut by an edge goes on in the next. */
function roughRim(top: readonly Block[], { lump, filling }: Look): Drawing {
  const heap = (inner: boolean, draw: Look["lump"]): Drawing =>
    [-100, -83, -58, -35, -12, 11, 28].map((y, row) =>
      [-64, -37, -11, 11, 37, 64].map(
        (x, column) =>
          covers(top, 0, x, y) && covers(top, RIM, x, y) === inner && draw?.(x, y, (row % 6) * 5 + (column % 5)),
      ),
    );
  return [heap(true, filling), heap(false, lump)];
}

function cutRim(top: readonly Block[], { rim, core }: Look): Drawing {
  const edge = inset(top, 3, 8);
  return [
    flat(edge, rim.light),
    flat(inset(top, 7, 5), rim.base),
    within(edge, line("M-32-110V40M32-110V40M-70-52H70M-70-8H70M-70-98H70", rim.shade, 2.5)),
    flat(inset(top, RIM, 3), rim.shade),
    flat(inset(top, RIM + 3, 2), core),
  ];
}

function wall(look: Look, mask: number, variant: number): Drawing {
  const [foot, top] = [blocks(mask, 0), blocks(mask, -FACE)];
  const radius = look.lump ? 18 : 9;
  const front = [
    at(-64, -FACE, look.face(variant)),
    flat(`M-70 ${-FACE - 12}H70v21H-70Z`, darkness, 0.4),
    flat("M-70-12H70V0H-70Z", darkness, 0.22),
  ];
  return at(64, ABOVE, [
    flat(inset(foot, 0, 0), look.ground),
    [7, 14, 22].map((reach) => at(reach * 0.6, reach, flat(inset(foot, 0, radius), darkness, 0.13))),
    flat(inset(foot, 0, radius), ink),
    within(inset(foot, 3, radius - 2), front),
    flat(inset(top, 0, radius), ink),
    look.lump ? [flat(inset(top, 4, radius), look.core), roughRim(top, look)] : cutRim(top, look),
  ]);
}

export const terrain: readonly SpriteSource[] = Object.entries(LOOKS).flatMap(([name, look]) => [
  ...times(4, (variant) => tile(`${name}-floor-${variant}`, look.floor(variant))),
  ...times(15, (i) => tile(`${name}-wall-${i + 1}`, wall(look, i + 1, 0))),
  // Long fronts are common enough for one tile to show as a pattern.
  tile(`${name}-wall-${NW | NE}-worn`, wall(look, NW | NE, 1)),
]);
