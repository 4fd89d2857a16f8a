import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { copyState } from "./copy.js";

const crowdOf = (make) => Array.from({ length: 40 }, (_, id) => make(id));

function objectsIn(value, found = new Set()) {
  if (value instanceof Object && !found.has(value))
    for (const member of Object.values(found.add(value) && value)) objectsIn(member, found);
  return found;
}

test("a crowd is copied whole and in order, whatever its keys, and whichever of it is unlike the rest", () => {
  const key = fc.oneof(fc.string(), fc.constantFrom("__proto__", "0", '"]; throw 1; //', "\u2028", "constructor"));
  const thing = fc.dictionary(key, fc.jsonValue({ maxDepth: 3 }), { maxKeys: 4, noNullPrototype: true });
  const property = fc.property(thing, fc.array(fc.oneof(thing, fc.jsonValue({ maxDepth: 1 }))), (sample, others) => {
    const text = JSON.stringify([...crowdOf(() => sample), ...others]);
    const state = JSON.parse(text);
    const copy = copyState(state);
    expect(JSON.stringify(copy)).toBe(text);
    const originals = objectsIn(state);
    expect([...objectsIn(copy)].filter((object) => originals.has(object))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("in a crowd, what is held twice is still one object", () => {
  const flag = { x: 1 };
  const ships = crowdOf((id) => ({ id, goal: flag, foe: null }));
  ships[3].foe = ships[9];
  const copy = copyState({ ships: [...ships, ships[0]], flag });
  expect(copy.ships[40]).toBe(copy.ships[0]);
  expect(copy.ships[3].foe).toBe(copy.ships[9]);
  expect(new Set(copy.ships.map(({ goal }) => goal))).toEqual(new Set([copy.flag]));
  expect(copy.flag).not.toBe(flag);
});

test("in a crowd, an instance or a function is still refused", () => {
  class Rock {
    size = 1;
  }
  expect(() => copyState([...crowdOf(() => ({ size: 1 })), new Rock()])).toThrow("an instance of Rock");
  expect(() => copyState(crowdOf((id) => ({ size: id === 20 ? () => 1 : 1 })))).toThrow("a function");
});

test("where a page may not compile code, a crowd is copied all the same", () => {
  const refuse = vi.fn(
    class {
      constructor() {
        throw new EvalError("refused");
      }
    },
  );
  const crowd = crowdOf((id) => ({ forbidden: { id } }));
  vi.stubGlobal("Function", refuse);
  const copies = [copyState(crowd), copyState(crowd)];
  vi.unstubAllGlobals();
  expect(copies).toEqual([crowd, crowd]);
  expect(refuse).toHaveBeenCalledOnce();
});
