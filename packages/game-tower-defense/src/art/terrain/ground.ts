import type { SpriteSource } from "@gridcade/asset-build/sources";
import {
  at,
  box,
  cloud,
  type Drawing,
  faded,
  flat,
  fullTurn,
  glow,
  oval,
  type Point,
  scatter,
  times,
} from "@gridcade/svg-paint";
import { line } from "../drawing/paint.js";
import { pixelsPerTile, tile } from "../drawing/sprite.js";
import { grass, sea, white } from "../palette.js";

// No detail touches a tile's border, so any tile joins any other of its kind.

const wash = (colour: string): Drawing => flat(box(0, 0, pixelsPerTile, pixelsPerTile, 0), colour);

/** One spot in each ninth of the tile, so that details neither clump nor line up. */
function spots(seed: number): Point[] {
  return times(9, (i) => [
    10 + (i % 3) * 38 + scatter(seed, i) * 32,
    14 + Math.floor(i / 3) * 37 + scatter(seed, i + 9) * 32,
  ]);
}

export function tuft(colour: string): Drawing {
  return flat("M-6 0Q-6-4-9-8Q-4-7-2-3Q-2-8 0-12Q3-8 2-3Q5-7 9-7Q6-4 6 0Q0 2-6 0Z", colour);
}

function meadow(variant: number): Drawing {
  const patch = (i: number, colour: string, opacity: number): Drawing =>
    glow(42 + scatter(variant, 40 + i) * 44, 30 + scatter(variant, 50 + i) * 68, 41, 29, colour, opacity);
  const detail = ([x, y]: Point, i: number): Drawing => {
    const kind = (i * 4 + variant * 2) % 9;
    if (kind < 2) return at(x, y, faded(0.6, tuft(grass.shade)), { scale: 0.85 });
    if (kind < 4) return at(x, y, tuft(grass.light), { scale: 0.7 });
    return kind < 6 && line(`M${x - 2} ${y}l-1.5-4M${x + 2} ${y}l1.5-5`, grass.shade, 2, 0.45);
  };
  const clover = (i: number, colour: string): Drawing => {
    const [x, y] = [30 + scatter(variant, 60 + i) * 68, 20 + scatter(variant, 70 + i) * 88];
    return flat(cloud(x, y, 22 - i * 4, 10 - i, 9, variant + i), colour, i ? 0.3 : 0.18);
  };
  return [
    wash(grass.base),
    clover(0, grass.shade),
    clover(1, grass.light),
    patch(0, grass.light, 0.36),
    patch(1, grass.shade, 0.1),
    spots(variant + 3).map(detail),
  ];
}

function swell(frame: number): Drawing {
  const crests: Point[] = [
    [30, 22],
    [94, 48],
    [42, 82],
    [100, 110],
  ];
  const crest = ([x, y]: Point, i: number): Drawing => {
    const phase = (frame / 4 + i * 0.37) * fullTurn;
    const rise = (Math.sin(phase) + 1) / 2;
    const wave = i % 2 ? "M-13 0Q-5 3 0-3Q5 3 13 0" : "M-19 0Q-12 3-8-3Q0 5 8-3Q12 3 19 0";
    return at(x + Math.cos(phase) * 2.5, y - rise * 2, [
      flat(oval(0, 6, 20 + rise * 3, 4.5), sea.shade, 0.35 + rise * 0.3),
      line(wave, sea.light, 3, (i % 2 ? 0.08 : 0.2) + rise * 0.3),
      line("M22-5h1", white, 2.4, rise * rise * 0.5),
    ]);
  };
  return [wash(sea.base), crests.map(crest)];
}

export const ground: readonly SpriteSource[] = [
  ...times(4, (variant) => tile(`grass-${variant}`, meadow(variant))),
  ...times(4, (frame) => tile(`sea-${frame}`, swell(frame))),
];
