import { CLEAR, compose, type Part, type Picture, paint } from "../picture.js";
import { type Ball, clump } from "./clump.js";

const WIDTH = 384;
const HEIGHT = 160;

/** A summit, and how steeply the land falls away from it. */
type Summit = readonly [x: number, y: number, steepness: number];

/** The shortest way from `from` to `x`, in a picture that repeats. */
function offset(x: number, from: number): number {
  return ((x - from + 1.5 * WIDTH) % WIDTH) - WIDTH / 2;
}

function mountain([peakX, peakY, steepness]: Summit): Part {
  const face = paint(WIDTH, HEIGHT, (x, y) => {
    const [dx, dy] = [offset(x, peakX), y + 0.7 - peakY];
    if (dy < Math.sqrt(dx * dx + 16) * steepness - 4 * steepness) return CLEAR;
    const isLit = dx < Math.abs((dy % 16) - 8) - 6 + dy / 5;
    if (y < 20 + Math.abs(((x + 3) % 10) - 5)) return isLit ? "c" : "C";
    return isLit ? "A" : "a";
  });
  return [face, 0, 0];
}

function hill([topX, topY, steepness]: Summit, light: string, dark: string): Part {
  const slope = paint(WIDTH, HEIGHT, (x, y) => {
    const dx = offset(x, topX);
    const depth = y + 0.5 - topY - (dx * dx * steepness) / 100;
    if (depth < 0) return CLEAR;
    const band = 5 - dx / 9;
    return depth < Math.max(1, band) || (depth < band + 4 && (x + y) % 2 === 0) ? light : dark;
  });
  return [slope, 0, 0];
}

function grove(x: number, y: number, tones: string): Part[] {
  // biome-ignore format: a list of balls
  return clump([[x, y - 6, 7], [x - 8, y - 1, 6], [x + 9, y, 6], [x + 1, y + 1, 5]], tones, 0.06);
}

// biome-ignore format: a line for each distance
export function hills(): Picture {
  const peaks: Summit[] = [[150, 24, 0.7], [320, 12, 0.8], [84, 4, 0.85], [240, 30, 0.6], [10, 32, 0.6]];
  const far: Summit[] = [[130, 62, 0.5], [30, 56, 0.6], [300, 64, 0.5], [215, 52, 0.7]];
  const near: Summit[] = [[180, 88, 0.4], [70, 80, 0.5], [310, 82, 0.45]];
  return compose(WIDTH, HEIGHT, [
    ...peaks.map(mountain),
    ...far.map((top) => hill(top, "L", "l")),
    ...grove(52, 80, "Ttv"), ...grove(150, 90, "Ttv"), ...grove(204, 89, "Ttv"), ...grove(326, 82, "Ttv"),
    ...near.map((top) => hill(top, "T", "t")),
  ]);
}

function cloud(x: number, y: number, puffs: readonly Ball[]): Part {
  return [compose(72, 24, clump(puffs, "cccCC")), x, y];
}

// biome-ignore format: a cloud a line
export function clouds(): Picture {
  return compose(WIDTH, 64, [
    cloud(14, 8, [[28, 15, 13], [44, 19, 10], [14, 22, 9], [57, 24, 7], [33, 25, 9]]),
    cloud(128, 26, [[20, 21, 8], [9, 25, 6], [31, 24, 6]]),
    cloud(208, 2, [[36, 16, 12], [21, 20, 9], [50, 23, 8], [9, 25, 6], [32, 27, 8]]),
    cloud(312, 30, [[16, 22, 7], [26, 24, 6], [7, 25, 4]]),
  ]);
}
