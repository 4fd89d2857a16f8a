import type { SpriteSource } from "@gridcade/asset-build/sources";
import {
  around,
  at,
  boulder,
  type Drawing,
  faded,
  fullTurn,
  inked,
  type Material,
  scatter,
  star,
  swung,
  times,
} from "@gridcade/svg-paint";
import { puff } from "../drawing/emblems.js";
import { bleached, groundShadow, outlined, solid } from "../drawing/paint.js";
import { sprite } from "../drawing/sprite.js";
import { gold, smoke } from "../palette.js";

export type Mood = "marching" | "hurt" | "beaten";

export interface Pose {
  /** How far through its stride, in radians. */
  readonly phase: number;
  readonly mood: Mood;
}

export interface Monster {
  readonly name: string;
  /** From the ground to its top, in pixels. The view places health bars by the same figures. */
  readonly height: number;
  readonly shadowRadius: number;
  /** Brings its drawing to that height. */
  readonly scale?: number;
  /** It crumbles into this, where others topple. */
  readonly rubble?: Material;
  /** Draws it facing right, with (0, 0) on the ground between its feet. */
  readonly draw: (pose: Pose) => Drawing;
}

const walkFrames = 6;
/** A walk starts here, so that its first frame also serves as a portrait. */
const feetApart = fullTurn / 2;

export function monsterSprites(monster: Monster): SpriteSource[] {
  const { name, height, shadowRadius, rubble } = monster;
  const frame = (suffix: string, drawing: Drawing, shadow = 1): SpriteSource =>
    sprite(`${name}-${suffix}`, height + 32, [groundShadow(0, 0, shadowRadius * shadow), drawing]);
  const flinch = at(-3, 0, bleached(figure(monster, 0.6, "hurt"), 0.55), { turn: -7, scale: [1.04, 0.96] });
  return [
    ...times(walkFrames, (i) =>
      frame(`walk-${i}`, figure(monster, feetApart + (i / walkFrames) * fullTurn, "marching")),
    ),
    frame("hit", flinch),
    ...(rubble ? crumble(monster, rubble) : topple(monster)).map((drawing, i) =>
      frame(`death-${i}`, drawing, i < 3 ? 1 : 0.6),
    ),
  ];
}

function figure({ draw, scale }: Monster, phase: number, mood: Mood): Drawing {
  return inked(draw({ phase, mood }), scale);
}

/** A ring of smoke balls around (0, y). */
function dust(y: number, spread: number, size: number): Drawing {
  return inked(
    times(6, (i) => {
      const [dx, dy] = around(i / 6 + 0.55, spread, spread * 0.6);
      return puff(dx, y + dy, size * (0.75 + scatter(4, i) * 0.4), smoke, i);
    }),
  );
}

function topple(monster: Monster): Drawing[] {
  const { height } = monster;
  const waist = -height * 0.45;
  const fallen = (degrees: number, drop: number): Drawing =>
    at(0, height * drop, swung(-degrees, 0, waist, figure(monster, 0, "beaten")));
  const stars = (radius: number): Drawing =>
    inked(
      [0.58, 0.76, 0.92].map((turns) => {
        const [x, y] = around(turns, radius);
        return outlined(star(x, y - height * 0.25, 7, 3.6), gold.base);
      }),
    );
  return [
    fallen(24, -0.04),
    fallen(72, 0.2),
    [
      dust(-height * 0.2, height * 0.24, height * 0.17),
      inked(puff(0, -height * 0.24, height * 0.2, smoke)),
      stars(height * 0.48),
    ],
    faded(0.65, [dust(-height * 0.3, height * 0.4, height * 0.08), stars(height * 0.62)]),
  ];
}

function crumble(monster: Monster, rubble: Material): Drawing[] {
  const { height } = monster;
  const blocks = [
    [0, 0.68, 0.17],
    [-0.2, 0.46, 0.14],
    [0.2, 0.44, 0.14],
    [0, 0.32, 0.18],
    [-0.25, 0.14, 0.11],
    [0.26, 0.12, 0.1],
    [0.02, 0.06, 0.1],
  ] as const;
  const heap = (spread: number, rise: number, size: number): Drawing =>
    inked(
      blocks.map(([x, y, radius], i) =>
        solid(
          boulder(x * height * spread, -y * height * rise, radius * height * size, radius * height * size * 0.85, i),
          rubble,
          height * 0.04,
        ),
      ),
    );
  return [
    at(0, 0, figure(monster, 0, "beaten"), { turn: -5, scale: [1.05, 0.92] }),
    heap(1.25, 0.95, 1),
    [dust(-height * 0.12, height * 0.36, height * 0.11), heap(1.2, 0.42, 0.9)],
    faded(0.7, heap(1.3, 0.2, 0.65)),
  ];
}
