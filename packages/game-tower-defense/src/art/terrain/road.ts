import type { SpriteSource } from "@gridcade/asset-build/sources";
import {
  around,
  at,
  boulder,
  type Drawing,
  flat,
  glow,
  oval,
  type Point,
  polygon,
  polyline,
  scatter,
  shaded,
  times,
  within,
} from "@gridcade/svg-paint";
import { line } from "../drawing/paint.js";
import { pixelsPerTile, tile } from "../drawing/sprite.js";
import { grass, sand, stone, turfEdge } from "../palette.js";
import { tuft } from "./ground.js";

// Drawn from the tile's centre. Sides count clockwise from north, as the bits of a mask do.

const border = pixelsPerTile / 2;
const halfWidth = 49;
/** Verges run on past the border, so that the ends of their strokes are cut off square. */
const overrun = border + 16;

const arc = (x: number, y: number, radius: number, from: number, to: number, steps: number): Point[] =>
  times(steps + 1, (i) => {
    const [dx, dy] = around(from + ((to - from) * i) / steps, radius);
    return [x + dx, y + dy];
  });
const southward = (x: number, from: number, to: number): Point[] => times((to - from) / 2, (i) => [x, from + i * 2]);

/** The verge from the north exit's east side to the next exit, that many quarter turns on. */
function smoothVerge(quarters: number): Point[] {
  if (quarters === 1) {
    return [[halfWidth, -overrun], ...arc(halfWidth + 10, -halfWidth - 10, 10, 0.5, 0.25, 8), [overrun, -halfWidth]];
  }
  if (quarters === 2) return southward(halfWidth, -overrun, overrun);
  const bend = quarters === 3 ? -24 : 0;
  const approach = southward(halfWidth, -overrun, bend);
  const exit = approach.map(([x, y]): Point => (quarters === 3 ? [y, x] : [-x, y])).reverse();
  return [...approach, ...arc(bend, bend, halfWidth - bend, 0, (quarters - 2) / 4, 64), ...exit];
}

/** Lets the grass bite into the road, less and less towards the border, where every tile must agree. */
function roughen(verge: readonly Point[], seed: number): Point[] {
  return verge.map(([x, y], i) => {
    const [nextX, nextY] = verge[i + 1] ?? [x + 1, y];
    const length = Math.hypot(nextX - x, nextY - y);
    const freedom = Math.min(1, Math.max(0, (border - 4 - Math.max(Math.abs(x), Math.abs(y))) / 9));
    const scallop = Math.abs(Math.sin(i * 0.33 + Math.sin(i * 0.13 + seed) + seed)) * 4 - 2.4;
    const bite = (scallop + Math.sin(i * 0.11 + seed * 2.3) * 2) * freedom;
    return [x - ((nextY - y) / length) * bite, y + ((nextX - x) / length) * bite];
  });
}

function quarterTurns(point: Point, count: number): Point {
  return count === 0 ? point : quarterTurns([-point[1], point[0]], count - 1);
}

function grit(seed: number): Drawing {
  return times(9, (i) => {
    const [x, y] = [
      -52 + (i % 3) * 37 + scatter(seed, i) * 30,
      -52 + Math.floor(i / 3) * 37 + scatter(seed, i + 9) * 30,
    ];
    const size = 3 + scatter(seed, i + 18) * 2.5;
    const kind = scatter(seed, i + 27);
    if (kind > 0.2) return flat(oval(x, y, size, size * 0.5), kind > 0.6 ? sand.light : sand.shade, 0.65);
    return [
      flat(oval(x + 1, y + 2, size + 1, size * 0.7), sand.shade),
      shaded(boulder(x, y, size, size * 0.75, i), stone, 1.5),
    ];
  });
}

function road(mask: number, variant: number): Drawing {
  const seed = mask * 2 + variant;
  const exits = [0, 1, 2, 3].filter((side) => mask & (1 << side));
  const verges = exits.map((side, i) => {
    const quarters = ((exits[(i + 1) % exits.length] ?? side) - side + 4) % 4 || 4;
    const smooth = smoothVerge(quarters);
    return (quarters === 1 ? smooth : roughen(smooth, seed + side * 7)).map((point) => quarterTurns(point, side));
  });
  const edges = verges.map(polyline).join("");
  const surface = polygon(verges.flat());
  const tufts = verges
    .flat()
    .filter(([x, y], i) => Math.max(Math.abs(x), Math.abs(y)) < 52 && (i + seed * 5) % 29 === 0)
    .map(([x, y]) => at(x, y + 3, [at(0.8, 1.5, tuft(turfEdge), { scale: 1.12 }), tuft(grass.shade)]));
  return at(border, border, [
    line(edges, grass.shade, 13, 0.55),
    flat(surface, sand.base),
    within(surface, [
      glow(scatter(seed, 60) * 30 - 15, scatter(seed, 61) * 30 - 15, 46, 30, sand.light, 0.24),
      grit(seed),
      line(edges, sand.shade, 22, 0.25),
      at(1.5, 2.5, line(edges, sand.shade, 9)),
    ]),
    line(edges, turfEdge, 2.6),
    tufts,
  ]);
}

export const roads: readonly SpriteSource[] = times(15, (i) => i + 1).flatMap((mask) =>
  times(2, (variant) => tile(`road-${mask}-${variant}`, road(mask, variant))),
);
