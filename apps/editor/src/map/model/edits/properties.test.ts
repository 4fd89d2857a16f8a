import { expect, test } from "vitest";
import { Refusal } from "../index.js";
import { at, kit, look, open, picture, pieces, sketch } from "../testing/sketch.js";

test("a type brings its home Z-index, and the cells follow, over what was there", () => {
  const document = sketch("e.e");
  const egg = document.pick(at(0, 0)).element;
  document.paint({ tool: "line", brush: { kind: "tile", tile: egg } }, at(0, 0), at(2, 0));
  document.paint({ tool: "stroke", brush: { kind: "tile", tile: kit.tiles.get("rock") } }, at(1, 0));
  expect(document.preview(egg, { type: "duck" })).toEqual({ z: 5, moved: 3, covered: 1, first: at(1, 0) });
  document.setProperties([egg], { type: "duck" });
  expect([look(document), document.find("duck").length, document.pick(at(0, 0)).z]).toEqual(["eee", 3, 5]);
  document.undo();
  expect([look(document), document.tiles.value[egg].z]).toEqual(["ere", 4]);
});

test("a sheet's tile keeps the properties that it was given before it was painted", () => {
  const document = sketch("..");
  const rock = kit.tiles.get("rock");
  document.setProperties([rock], { z: 7, blocking: false });
  const element = document.elementOf(rock);
  document.paint({ tool: "stroke", brush: { kind: "tile", tile: rock } }, at(0, 0));
  expect(document.pick(at(0, 0))).toEqual({ element, z: 7 });
  expect(document.tiles.value[element].blocking).toBe(false);
});

test("settings are saved, and an empty one is removed", async () => {
  const document = sketch(".");
  document.configure({ title: "<b>Skerry", quotas: [2, 5], timings: { hatch: 3 } });
  document.configure({ quotas: [], timings: { hatch: undefined } });
  const { title, quotas, timings } = open(await document.toBytes()).meta.value;
  expect([title, quotas, timings]).toEqual(["<b>Skerry", undefined, undefined]);
});

test.each([
  [(document) => document.configure({ quotas: [5, 2] }), "quotas should rise"],
  [(document) => document.configure({ timings: { hatch: Number.NaN } }), "timings.hatch"],
  [(document) => document.setTarget(at(1, 0), at(0, 0)), "no passage at column 1, row 0"],
  [(document) => document.setTarget(at(0, 0), { map: "../a.ehm", x: 0, y: 0 }), "by its file alone"],
  [(document) => document.setProperties([kit.tiles.get("rock")], { z: 11 }), "from 0 to 10, not 11"],
  [(document) => document.resize({ width: 1001, height: 2 }), "from 1 to 1000, not 1001 x 2"],
])("refusal %#: the map is as it was", (edit, message) => {
  const document = sketch("1.1 ...");
  const count = document.tiles.value.length;
  expect(() => edit(document)).toThrow(Refusal);
  expect(() => edit(document)).toThrow(message);
  expect([document.canUndo.value, document.tiles.value.length]).toEqual([false, count]);
});

test("growing adds sea away from the anchor, and gives the old edge a coast", () => {
  const document = sketch("11 ..");
  expect(document.resize({ width: 4, height: 3 }, { x: 0.5, y: 1 })).toEqual(at(1, 1));
  expect(look(document)).toBe(
    picture(`
      ~~~~
      ~OO~
      ~..~`),
  );
  expect(pieces(document)).toBe(pieces(sketch("~~~~ ~..~ ~..~")));
  expect(document.meta.value.passages[0]).toEqual({ x: 1, y: 1, to: at(2, 2) });
});

test("what shrinking crops, undo brings back", () => {
  const document = sketch("r.e b.@");
  document.resize({ width: 2, height: 1 }, { x: 1, y: 0 });
  expect([look(document), document.size.value]).toEqual([".e", { width: 2, height: 1 }]);
  document.undo();
  expect(look(document)).toBe(picture("r.e b.@"));
});

test("a setting that is taken back leaves no step, and what could be redone still can", () => {
  const document = sketch("..");
  document.configure({ title: "First" });
  document.undo();
  const takeBack = document.bookmark();
  document.configure({ title: "Second" });
  takeBack();
  expect([document.meta.value.title, document.canUndo.value]).toEqual([undefined, false]);
  document.redo();
  expect(document.meta.value.title).toBe("First");
});
