import fc from "fast-check";
import { expect, test } from "vitest";
import { Packer } from "./packer.js";
import { Unpacker } from "./unpacker.js";

const leaf = fc.oneof(
  fc.constantFrom(0, 1, 2, "a", "b", true, false, null, undefined, Number.NaN, Number.NEGATIVE_INFINITY, -(2 ** 53)),
  fc.double().map((number) => number + 0),
);
const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 4 },
    leaf,
    fc.array(tie("data"), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom("x", "y", "z"), tie("data")),
    fc.array(leaf, { maxLength: 3 }).map((items) => new Set(items)),
    fc.array(fc.tuple(leaf, tie("data")), { maxLength: 3 }).map((entries) => new Map(entries)),
    fc.uint8Array({ maxLength: 4 }),
  ),
}));

test("whatever was packed unpacks as it was, after any other states, with or without taking over the last", () => {
  const property = fc.property(fc.array(data, { minLength: 1, maxLength: 6 }), fc.boolean(), (states, mayReuse) => {
    const packer = new Packer();
    const unpacker = new Unpacker(packer);
    const packed = states.map((state) => packer.pack(structuredClone(state)));
    for (const [at, state] of states.entries()) {
      const again = unpacker.unpack(packed[at], mayReuse);
      expect(again).toEqual(state);
      expect(packer.pack(again)).toEqual(packed[at]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("two states pack alike only if they are alike", () => {
  const property = fc.property(data, data, data, (first, one, other) => {
    const packer = new Packer();
    packer.pack(first);
    if (String(packer.pack(one)) === String(packer.pack(other))) expect(one).toEqual(other);
  });
  fc.assert(property, { seed: 2, numRuns: 1000 });
});

test("an object that is held twice is one object again", () => {
  const packer = new Packer();
  const stateWith = (target) => {
    const ships = [{ hull: 3 }, { hull: 3 }];
    return { ships, target: ships[target] };
  };
  const packed = [0, 1].map((target) => packer.pack(stateWith(target)));
  for (const target of [0, 1]) {
    const state = new Unpacker(packer).unpack(packed[target], true);
    expect(state.ships.indexOf(state.target)).toBe(target);
  }
});

test("a level that the state holds adds nothing to what is kept", () => {
  const packer = new Packer();
  const stateAt = (x) => ({ tiles: Array.from({ length: 50 }, () => Array(50).fill(1)), x });
  packer.pack(stateAt(0));
  expect(packer.pack(stateAt(7))).toHaveLength(2);
});

test("what is not plain data is named", () => {
  expect(() => new Packer().pack({ hero: { born: new Date() } })).toThrow("state.hero.born holds an instance of Date");
  expect(() => new Packer().pack({ act() {} })).toThrow("state.act holds a function");
});
