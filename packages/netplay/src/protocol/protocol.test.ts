import fc from "fast-check";
import { expect, test } from "vitest";
import { applyPatch, patchBetween } from "./patch.js";
import { readRoomCode } from "./room-code.js";

const overWire = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

// Few keys and like strings, so that two values have parts in common.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1, "", "a"),
    fc.string({ unit: fc.constantFrom(...".........#"), minLength: 80, maxLength: 80 }),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom("a", "b", "0", "length"), tie("value"), { noNullPrototype: true }),
  ),
}));

test("a patch turns any JSON value into any other, and leaves the first alone", () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const held = overWire(before);
      expect(applyPatch(held, overWire(patchBetween(before, after)))).toStrictEqual(after);
      expect(held).toStrictEqual(before);
      expect(patchBetween(after, overWire(after))).toBeUndefined();
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("a patch holds only what changed, and the result shares the rest", () => {
  const before = { tick: 1, cells: " ".repeat(100), creatures: [{ x: 1, goal: { x: 2 } }, { x: 5 }], things: [{}] };
  const after = { ...before, tick: 2, cells: `${" ".repeat(40)}#.#${" ".repeat(56)}#`, creatures: [{ x: 2 }] };
  const patch = patchBetween(before, after);
  expect(patch).toEqual({ tick: 2, cells: [40, "#.#", 99, "#"], creatures: { length: 1, 0: { x: 2, goal: [] } } });
  expect(applyPatch(before, patch).things).toBe(before.things);
});

test("a code is read in any case, with stray spaces", () => {
  expect(readRoomCode(" bc-d\u00a0Fg\n")).toBe("BCDFG");
  for (const typed of ["", "BCDF", "BCDFGH", "BCDF0", "../.."]) expect(readRoomCode(typed)).toBeUndefined();
});
