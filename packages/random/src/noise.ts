import { checkSeed, hashText, mix, type Seed } from "./seed.js";

function wordOf(seed: Seed): number {
  checkSeed(seed);
  const whole = Number(seed);
  return Number.isSafeInteger(whole) && String(whole) === seed ? whole : hashText(String(seed), 1);
}

/**
 * A number in [0, 1) that depends only on a seed and a cell. It scatters things over a grid of any size, in
 * any order, with nothing stored.
 *
 * @example const hasTree = noise(seed, x, y) < 0.1;
 */
export function noise(seed: Seed, x: number, y: number): number {
  if (!Number.isInteger(x) || !Number.isInteger(y))
    throw new RangeError(`noise needs whole coordinates; got ${x} and ${y}`);
  const word = Number.isSafeInteger(seed) ? (seed as number) : wordOf(seed);
  return (mix(mix(mix(word + 0x9e3779b9) + Math.imul(x, 0x27d4eb2f)) + Math.imul(y, 0x165667b1)) >>> 0) / 0x1_0000_0000;
}
