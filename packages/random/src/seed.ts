/** A number and its decimal text are the same seed, so `--seed 42` and `{ seed: 42 }` agree. */
export type Seed = number | string;

export function checkSeed(seed: Seed): void {
  if (typeof seed !== "string" && !Number.isFinite(seed))
    throw new TypeError(`randomness needs a seed, a finite number or a text; got ${seed}`);
}

/** Spreads every bit of a 32-bit word over all the others. */
export function mix(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** Folds text into a 32-bit word; each `salt` gives an unrelated word. */
export function hashText(text: string, salt: number): number {
  let bits = mix(salt);
  for (let at = 0; at < text.length; at++) bits = mix(bits ^ text.charCodeAt(at)) + 0x9e3779b9;
  return mix(bits ^ text.length);
}
