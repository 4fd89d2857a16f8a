import { expect, onTestFinished, test, vi } from "vitest";
import { gridOf, hasAt, objectsOf } from "../index.js";
import { layer, mapOf, objects, TILES } from "../testing/samples.js";

function warningsOf(types, ask) {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  warn.mockClear();
  const tilesets = [{ ...TILES, tiles: types.map((type, id) => ({ id, type })) }];
  ask(mapOf({ tilesets, layers: [layer([1, 2]), objects(types.map((type, id) => ({ id: id + 1, type })))] }));
  return warn.mock.calls.flat();
}

test("a misspelt class is told once, whether in the map or in the game", () => {
  expect(warningsOf(["solid", "soild"], gridOf)).toEqual([expect.stringMatching(/for "solid".* has "soild"/)]);
  const twice = (map) => [0, 1].map((column) => hasAt(map, column, 0, "icee"));
  expect(warningsOf(["ice", "mud"], twice)).toEqual([expect.stringMatching(/for "icee".* has "ice"/)]);
  expect(warningsOf(["coins"], (map) => objectsOf(map, "coin"))).toHaveLength(1);
});

test.each([
  [["rock", "lock"], "rock"],
  [["door1"], "door2"],
  [["bat"], "rat"],
  [["solid"], "spikes"],
])("with %j, asking for %s is no slip", (types, name) => {
  expect(warningsOf(types, (map) => hasAt(map, 0, 0, name))).toEqual([]);
});

test("an object's type is found however LDtk capitalises it", () => {
  warningsOf(["Big_gem"], (map) => expect(objectsOf(map, "bigGem")).toHaveLength(1));
});
