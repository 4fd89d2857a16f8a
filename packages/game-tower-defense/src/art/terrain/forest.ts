import type { SpriteSource } from "@gridcade/asset-build/sources";
import { at, box, cloud, type Drawing, flat, oval, scatter, times } from "@gridcade/svg-paint";
import { pixelsPerTile as size, tile } from "../drawing/sprite.js";
import { forestFloor, wild, wildOak } from "../palette.js";

const GAP = size / 2;

function fir(): Drawing {
  const bough = (y: number, half: number): Drawing =>
    at(0, y, [
      flat(`M0-30Q${half * 0.4}-10 ${half} 4Q0 18 ${-half} 4Q${-half * 0.4}-10 0-30Z`, wild.shade),
      flat(`M0-30Q${half * 0.3}-10 ${half * 0.6} 3Q0 11 ${-half} 2Q${-half * 0.4}-10 0-30Z`, wild.base),
      flat(`M0-30Q${-half * 0.15}-8 ${-half * 0.45} 4L${-half} 2Q${-half * 0.4}-10 0-30Z`, wild.light),
    ]);
  return [bough(12, 29), bough(-4, 23), bough(-18, 15)];
}

function oak(seed: number): Drawing {
  return [
    flat(cloud(0, 0, 29, 27, 9, seed), wildOak.shade),
    flat(cloud(-3, -5, 24, 20, 8, seed), wildOak.base),
    flat(cloud(-8, -12, 13, 9, 6, seed), wildOak.light),
  ];
}

/** Trees in staggered rows. Those that cross a border are the same in every variant, so that any two tiles join. */
function canopy(variant: number): Drawing {
  const row = (index: number): Drawing =>
    times(3, (column) => {
      const [x, y] = [column * GAP + (index % 2 === 0 ? 0 : GAP / 2), index * GAP];
      if (x > size) return false;
      const inside = index === 1;
      const roll = (salt: number): number =>
        inside ? scatter(variant + 1, 2 * salt + column) : scatter(9, 2 * salt + (column % 2));
      const tree = inside && (variant + column) % 3 === 0 ? oak(variant) : fir();
      return at(
        inside ? x : x + 10 * roll(0) - 5,
        y + 18 * roll(1) - 6,
        [flat(oval(1, 22, 28, 10), "#132b35", 0.5), tree],
        {
          scale: inside ? 0.8 + 0.26 * roll(2) : 1.05 + 0.2 * roll(2),
        },
      );
    });
  return [flat(box(0, 0, size, size, 0), forestFloor), times(3, row)];
}

/** The treetops far below a board that has no water around it. */
export const forest: readonly SpriteSource[] = times(4, (variant) => tile(`wild-${variant}`, canopy(variant)));
