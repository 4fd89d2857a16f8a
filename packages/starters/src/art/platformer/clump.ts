import { CLEAR, type Part, paint } from "../picture.js";

/** A ball's centre and radius. */
export type Ball = readonly [x: number, y: number, radius: number];

const LEAVES: readonly string[] = ["012210", "001100", "210012", "100001"];

/**
 * Balls lit from the top left, of which foliage and clouds are made. `tones` go from light to dark, and `rough` breaks
 * the borders between them into leaves.
 */
export function clump(balls: readonly Ball[], tones: string, rough = 0): Part[] {
  return balls.map(([centerX, centerY, radius]) => [
    paint(2 * radius, 2 * radius, (x, y) => {
      const [dx, dy] = [(x + 0.5) / radius - 1, (y + 0.5) / radius - 1];
      if (length(dx, dy) > 1) return CLEAR;
      const leaf = Number(LEAVES[y % 4]?.[x % 6]) - 1;
      const shade = length(dx + 0.35, dy + 0.5) / 1.75 + leaf * rough;
      return tones.charAt(Math.min(tones.length - 1, Math.max(0, Math.floor(shade * tones.length))));
    }),
    centerX - radius,
    centerY - radius,
  ]);
}

function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
