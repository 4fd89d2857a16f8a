import { mix } from "./seed.js";

/**
 * A number in [0, 1) that depends only on a 32-bit seed and a cell. It scatters things over a grid of any size, in
 * any order, with nothing stored.
 *
 * @example const hasTree = noise(seed, x, y) < 0.1;
 */
export function noise(seed: number, x: number, y: number): number {
  return (mix(mix(mix(seed + 0x9e3779b9) + Math.imul(x, 0x27d4eb2f)) + Math.imul(y, 0x165667b1)) >>> 0) / 0x1_0000_0000;
}
