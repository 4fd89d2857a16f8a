import fc from "fast-check";
import { expect, test } from "vitest";
import { hashState } from "./hash.js";

/** The words that stand for a value, worked out in the plainest way. Stored replays hold hashes of them. */
function wordsOf(value) {
  if (value === null || value === undefined) return [1];
  if (typeof value === "boolean") return [value ? 10 : 2];
  if (typeof value === "string") return [4 + 8 * value.length, ...value.split("").map((unit) => unit.charCodeAt(0))];
  if (typeof value === "number") {
    if (Number.isNaN(value)) return [3, 0x7ff80000];
    return (value | 0) === value ? [3, value] : [3, ...new Int32Array(Float64Array.of(value).buffer).reverse()];
  }
  if (Symbol.iterator in value) return [5, ...[...value].flatMap(wordsOf), -5];
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return [6, ...keys.sort().flatMap((key) => [...wordsOf(key), ...wordsOf(value[key])]), -6];
}

function plainHash(state) {
  let [low, high] = [0x811c9dc5, 0x2545f491];
  for (const word of [...wordsOf(state), 0]) {
    low = Math.imul(low ^ word, 0x9e3779b1);
    low = (low << 13) | (low >>> 19);
    high = (Math.imul(high ^ (high >>> 15), 0x85ebca6b) + low) | 0;
  }
  return [high, low ^ (high >>> 7)].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

test("any plain data has the hash that a plain walk gives, whatever was hashed before", () => {
  // With few keys, objects often have the same ones, in the same order or another.
  const key = fc.oneof(fc.constantFrom("x", "y", "id", "10", "9", "", "__proto__"), fc.string({ unit: "binary" }));
  const data = fc.anything({ key, withMap: true, withSet: true, withTypedArray: true, withNullPrototype: true });
  const property = fc.property(fc.array(data), (state) => hashState(state) === plainHash(state));
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test("inherited members do not count", () => {
  const parent = Object.assign(Object.create(null), { inherited: 1 });
  expect(hashState(Object.assign(Object.create(parent), { x: 2 }))).toBe(hashState({ x: 2 }));
});

test("a refusal names the place, and leaves later hashes right", () => {
  const cycle = { x: 1 };
  cycle.self = cycle;
  expect(() => hashState({ a: 1, b: [{ c: "", d: () => {} }] })).toThrow("state.b.d holds a function");
  expect(() => hashState({ born: new Date(0) })).toThrow("state.born holds an instance of Date");
  expect(() => hashState(cycle)).toThrow("holds a cycle");
  expect(hashState({ x: 1, self: {} })).toBe(plainHash({ x: 1, self: {} }));
});
