/** White noise from -1 to 1 (xorshift32). It is seeded so that every build writes the same bytes. */
export function createNoise(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 0x80000000;
  };
}
