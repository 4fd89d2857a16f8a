/** A saved state as pairs of a slot's id and a token, for each slot that does not hold what it first held. */
export type Packed = readonly number[];

export function bytesOf(packed: Packed): number {
  return 48 + 8 * packed.length;
}

const double = /* @__PURE__ */ new Float64Array(1);
const halves = /* @__PURE__ */ new Int32Array(double.buffer);

export function mix(hash: number, word: number): number {
  const once = Math.imul(hash ^ word, 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
  return twice ^ (twice >>> 13);
}

/** 32 bits for a slot with a token. Other salts give independent ones. */
export function hashOfPair(salt: number, id: number, token: number): number {
  double[0] = token;
  return mix(mix(mix(salt, id), halves[0] as number), halves[1] as number);
}
