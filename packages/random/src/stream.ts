import { checkSeed, hashText, type Seed } from "./seed.js";

const WORD = 0x1_0000_0000;

/** A stream's whole state: four 32-bit words. Keep it in a game's state; it survives JSON and `structuredClone`. */
export type Random = [number, number, number, number];

/**
 * Starts a stream (sfc32). Streams of one seed with different names are independent, so that drawing from one never
 * shifts another.
 *
 * @example
 * const loot = createRandom(42, "loot");
 * nextInt(loot, 1, 6);
 */
export function createRandom(seed: Seed, name = ""): Random {
  checkSeed(seed);
  const text = `${name.length}:${name}${seed}`;
  const random: Random = [hashText(text, 1), hashText(text, 2), hashText(text, 3), 1];
  for (let round = 0; round < 12; round++) nextWord(random);
  return random;
}

function nextWord(random: Random): number {
  const b = random[1];
  const c = random[2];
  const word = (random[0] + b + random[3]) | 0;
  random[0] = b ^ (b >>> 9);
  random[1] = (c + (c << 3)) | 0;
  random[2] = (((c << 21) | (c >>> 11)) + word) | 0;
  random[3] = (random[3] + 1) | 0;
  return word >>> 0;
}

/** A number from `min` up to, but not including, `max`. */
export function nextFloat(random: Random, min = 0, max = 1): number {
  if (!Number.isFinite(max - min)) throw new RangeError(`nextFloat needs finite bounds; got ${min} and ${max}`);
  return min + (nextWord(random) / WORD) * (max - min);
}

/** A whole number from `min` to `max`, both included, each as likely as any other. */
export function nextInt(random: Random, min: number, max: number): number {
  const span = max - min + 1;
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || span < 1 || span > WORD) {
    throw new RangeError(`nextInt needs whole bounds in order, less than 2^32 apart; got ${min} and ${max}`);
  }
  // Words past the last whole multiple of the span would favour the low results.
  const limit = WORD - (WORD % span);
  let word = nextWord(random);
  while (word >= limit) word = nextWord(random);
  return min + (word % span);
}

/** True with the given probability, from 0 to 1. */
export function chance(random: Random, probability: number): boolean {
  if (Number.isNaN(Number(probability))) throw new RangeError(`chance needs a probability; got ${probability}`);
  return nextFloat(random) < probability;
}

/** One of the items, each as likely as any other. */
export function pick<Item>(random: Random, items: readonly Item[]): Item {
  if (items.length === 0) throw new RangeError("pick needs at least one item");
  return items[nextInt(random, 0, items.length - 1)] as Item;
}
