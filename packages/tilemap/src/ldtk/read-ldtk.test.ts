import { deepStrictEqual } from "node:assert";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answers, corpusFolder } from "../../../../scripts/testing/samples.js";
import { atlasesOf, drawMap, gridOf, hasAt, objectsOf, readTileMap, spriteOf } from "../index.js";
import { readTileMapFile } from "../node/index.js";
import { entity, ICONS, layer, level, project, ROCK, tile } from "./testing/project.js";

const read = (text, files = {}) =>
  readTileMap(text, { path: "w/world.ldtk", readFile: (path) => files[path] && Buffer.from(files[path]) });

function mapsOf(text, files) {
  const { maps, diagnostics } = read(text, files);
  expect(diagnostics).toEqual([]);
  deepStrictEqual(JSON.parse(JSON.stringify(maps)), maps);
  return maps;
}
const mapWith = (layers, more, defs) => mapsOf(project([level("A", layers, more)], {}, defs))[0];
const field = (__identifier, __type, __value) => ({ __identifier, __type, __value });

const corpus = answers(corpusFolder("ldtk"));
describe.skipIf(corpus.length === 0)("the corpus", () => {
  test.each(corpus)("$name gives its expected answer", ({ name, maps: expected }) => {
    const { maps, diagnostics } = readTileMapFile(join(corpusFolder("ldtk"), name));
    const tilesIn = ({ cells = [], placed = [] }) => cells.filter(Boolean).length + placed.length;
    expect(diagnostics).toEqual([]);
    expect(
      maps.map((map) => ({
        tiles: map.layers.reduce((sum, one) => sum + tilesIn(one), 0),
        objects: objectsOf(map).length,
      })),
    ).toEqual(expected);
  });
});

test("an IntGrid has its values' names and groups, and gives a collision grid", () => {
  const map = mapWith([layer("IntGrid", { intGridCsv: [1, 0, 2, 0, 1, 0] })]);
  expect(map).toMatchObject({ name: "A", id: "iid-A", width: 3, height: 2, tileWidth: 8, tilesets: [] });
  expect(map.layers[0].intGrid.values).toEqual([
    { value: 1, name: "Wall", color: "#ff0000", group: "Solid" },
    { value: 2, name: "", color: "#0000ff" },
  ]);
  expect([...gridOf(map).blocked]).toEqual([1, 0, 0, 0, 1, 0]);
});

test("layers come bottom first, over the background, with their offsets, opacity and parallax", () => {
  const __bgPos = { topLeftPx: [1, 2], scale: [2, 2], cropRect: [0.5, 0, 10.5, 8] };
  const map = mapWith(
    [layer("Entities"), layer("Tiles", { __opacity: 0.5, __pxTotalOffsetX: 3, visible: false, layerDefUid: 11 })],
    { bgRelPath: "art\\sky.png", __bgPos, __bgColor: "#AABBCC" },
    { layers: [{ uid: 10 }, { uid: 11, parallaxFactorX: 0.25 }] },
  );
  expect(map).toMatchObject({ backgroundColor: "#aabbcc", parallaxOriginX: 12, parallaxOriginY: 8 });
  expect(map.layers).toMatchObject([
    { kind: "image", image: { path: "art/sky.png", x: 0, width: 10, height: 8 }, offsetX: 1, scaleX: 2.1, scaleY: 2 },
    { kind: "tiles", opacity: 0.5, offsetX: 3, visible: false, parallaxX: 0.75 },
    { kind: "objects" },
  ]);
});

test("tiles are drawn where, how and in the order that LDtk lists them, however they overlap", () => {
  const at = fc.oneof(fc.constantFrom(0, 8), fc.integer({ min: -4, max: 15 }));
  const one = fc.record({ px: fc.tuple(at, at), t: fc.nat(7), f: fc.nat(3), a: fc.constantFrom(1, 1, 0.5) });
  const property = fc.property(
    fc.array(one, { minLength: 1 }),
    fc.constantFrom("Tiles", "AutoLayer"),
    (tiles, type) => {
      const map = mapWith([layer(type, { [type === "Tiles" ? "gridTiles" : "autoLayerTiles"]: tiles })]);
      const drawn = [];
      const visible = { left: -99, top: -99, right: 99, bottom: 99 };
      const fill = (name, column, row, _, { flip, flipY, alpha }) =>
        drawn.push([8 * column, 8 * row, name, !!flip, !!flipY, alpha]);
      drawMap({ time: 0, visible, tile: fill }, map, { background: false });
      const listed = tiles.map(({ px, t, f, a }) => [...px, spriteOf(map, 1 + t), f % 2 === 1, f > 1, a]);
      const over = (marks, x, y) =>
        marks.filter(([left, top]) => x >= left && x < left + 8 && y >= top && y < top + 8).join();
      const stacks = (marks) =>
        Array.from({ length: 28 * 28 }, (_, pixel) => over(marks, (pixel % 28) - 4, Math.floor(pixel / 28) - 4));
      deepStrictEqual(stacks(drawn), stacks(listed));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a tile larger than its cell hangs by the layer's pivot", () => {
  const defs = { layers: [{ uid: 10, tilePivotX: 0.5, tilePivotY: 1 }], tilesets: [{ ...ROCK, tileGridSize: 16 }] };
  expect(mapWith([layer("Tiles", { gridTiles: [tile(1, 1, 0)] })], {}, defs).layers[0].placed).toEqual([[4, 0, 1]]);
});

test("enum tags and custom data are a tile's properties", () => {
  const tagged = {
    ...ROCK,
    enumTags: [{ enumValueId: "Spikes", tileIds: [5, 99] }],
    customData: [{ tileId: 5, data: "ouch" }],
  };
  const map = mapWith([layer("Tiles", { gridTiles: [tile(1, 0, 5)] })], {}, { tilesets: [tagged] });
  expect(map.tilesets[0].tiles).toEqual({ 5: { properties: { Spikes: true, customData: "ouch" } } });
  expect([hasAt(map, 0, 0, "spikes"), hasAt(map, 1, 0, "spikes")]).toEqual([false, true]);
});

test("an entity's box is found from its pivot, and its tile may be any rectangle", () => {
  const rect = (tilesetUid, w) => ({ tilesetUid, x: 8, y: 8, w, h: 8 });
  const entityInstances = [
    entity({ __pivot: [0.5, 1], __tags: ["actor"], __tile: rect(1, 8) }),
    entity({ __tile: rect(1, 16) }),
    entity({ __tile: rect(ICONS.uid, 8) }),
  ];
  const map = mapWith([layer("Entities", { entityInstances, __pxTotalOffsetY: 2 })]);
  const [hero, wide, icon] = objectsOf(map, "Hero");
  expect(hero).toMatchObject({ id: "e1", x: 8, y: 10, pivotX: 4, pivotY: 8, gid: 6, shape: "tile", tags: ["actor"] });
  expect(atlasesOf(map, String)).toMatchObject([
    { image: "art/rock.png", frames: { [spriteOf(map, wide)]: { x: 8, y: 8, width: 16, height: 8 } } },
  ]);
  expect([icon.shape, icon.gid]).toEqual(["rectangle", undefined]);
});

test("fields of every type", () => {
  const fieldInstances = [
    field("int", "Int", 3),
    field("float", "Float", 0.5),
    field("bool", "Bool", false),
    field("text", "Multilines", "a\nb"),
    field("color", "Color", "#FFCC00"),
    field("enum", "LocalEnum.Item", "Key"),
    field("file", "FilePath", "sounds\\hit.wav"),
    field("target", "EntityRef", { entityIid: "e2", levelIid: "iid-A" }),
    field("path", "Array<Point>", [{ cx: 2, cy: 1 }, null]),
    field("tile", "Tile", { tilesetUid: 1, x: 8, y: 0, w: 8, h: 8 }),
    field("__proto__", "String", null),
  ];
  const map = mapWith([layer("Entities", { entityInstances: [entity({ fieldInstances })] })], { fieldInstances });
  expect(objectsOf(map)[0].properties).toEqual(map.properties);
  expect(map.properties).toEqual({
    ...{ int: 3, float: 0.5, bool: false, text: "a\nb", color: "#ffcc00", enum: "Key", file: "sounds/hit.wav" },
    target: "e2",
    path: [{ cx: 2, cy: 1, x: 20, y: 12 }, null],
    tile: { tileset: "Rock", x: 8, y: 0, width: 8, height: 8, gid: 2 },
    ["__proto__"]: null,
  });
});

test("worlds come in order, and the levels of a row are laid end to end", () => {
  const worlds = [
    { identifier: "Up", worldLayout: "LinearHorizontal", levels: [level("A", [], { worldX: -1 }), level("B", [])] },
    {
      identifier: "Down",
      worldLayout: "Free",
      levels: [level("A", [], { worldX: -5, __neighbours: [{ levelIid: "x", dir: "n" }] })],
    },
  ];
  expect(mapsOf(project([], { worlds }))).toMatchObject([
    { world: "Up", name: "A", worldX: 0 },
    { world: "Up", name: "B", worldX: 24 },
    { world: "Down", name: "A", worldX: -5, neighbors: [{ id: "x", direction: "n" }] },
  ]);
});

describe("a level in its own file", () => {
  const __bgPos = { topLeftPx: [0, 0], scale: [1, 1], cropRect: [0, 0, 8, 8] };
  const whole = level("A", [layer("Tiles", { gridTiles: [tile(0, 0, 1)] })], { bgRelPath: "sky.png", __bgPos });
  const apart = project([level("A", null, { externalRelPath: "world\\A.ldtkl" })]);
  const text = JSON.stringify(whole, null, "\t");

  test("is the same level, with paths from the project's folder, however it is saved", () => {
    const saved = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
    expect(mapsOf(apart, { "w/world/A.ldtkl": saved })).toEqual(mapsOf(project([whole])));
  });

  test("has its faults reported in that file, and its absence in the project", () => {
    const lineOf = (source, part) => source.split("\n").findIndex((line) => line.includes(part)) + 1;
    expect(read(apart, { "w/world/A.ldtkl": text.replace('"t": 1', '"t": 8') }).diagnostics).toMatchObject([
      {
        code: "bad-value",
        file: "w/world/A.ldtkl",
        line: lineOf(text, '"t"'),
        message: expect.stringContaining("has only 8"),
      },
    ]);
    expect(read(apart).diagnostics).toMatchObject([
      { code: "missing-file", file: "w/world.ldtk", line: lineOf(apart, "A.ldtkl") },
    ]);
    expect(read(text).diagnostics).toMatchObject([{ code: "not-a-map", hint: "name the project's .ldtk file" }]);
  });
});

test.each([
  ["bad-value", "only 1.0 or later", project([level("A", [])], { jsonVersion: "0.9.3" })],
  ["bad-value", "has no level", project([])],
  ["bad-value", "should have 3 x 2", project([level("A", [layer("IntGrid", { intGridCsv: [1] })])])],
  ["bad-value", "uid 99", project([level("A", [layer("Tiles", { __tilesetDefUid: 99 })])])],
  ["bad-value", 'field "hp"', project([level("A", [], { fieldInstances: [field("hp", "Int", "3")] })])],
  ["past-limit", "cells", project([level("A", [], { pxWid: 1e9, pxHei: 1e9 })])],
  ["past-limit", "cells", project([level("A", [layer("Tiles", { __cWid: 1e9, __cHei: 1e9 })])])],
  ["past-limit", "tiles", project([level("A", [layer("Tiles")])], {}, { tilesets: [{ ...ROCK, __cWid: 1e6 }] })],
  ["past-limit", "layers", project([level("A", Array(1001).fill(layer("Entities")))])],
])("%s: %s", (code, words, text) => {
  expect(read(text)).toMatchObject({
    maps: [],
    diagnostics: [{ code, message: expect.stringContaining(words), line: expect.any(Number) }],
  });
});

test("with any value changed, a project gives plain maps that can be used, or an error with a line", () => {
  const fieldInstances = [field("a", "Array<Point>", [{ cx: 1, cy: 1 }]), field("b", "Float", 1)];
  const layers = [
    layer("Entities", {
      entityInstances: [entity({ fieldInstances, __pivot: [0, 1], __tile: { tilesetUid: 1, x: 0, y: 0, w: 9, h: 8 } })],
    }),
    layer("IntGrid", {
      intGridCsv: [1, 0, 2, 0, 1, 0],
      __tilesetDefUid: 1,
      autoLayerTiles: [tile(0, 0, 1, { a: 0.5 })],
    }),
  ];
  const __bgPos = { topLeftPx: [0, 0], scale: [1, 1], cropRect: [0, 0, 8, 8] };
  const tilesets = [{ ...ROCK, spacing: 0, padding: 0 }];
  const text = project([level("A", layers, { bgRelPath: "a.png", __bgPos })], {}, { tilesets });
  const values = [...text.matchAll(/(?<=: |\t)(?:"[^"]*"|[\d.]+|null)(?=,?\n)/g)];
  for (const { 0: old, index } of values) {
    for (const other of [
      "null",
      "0",
      "-0",
      "-1",
      "0.5",
      "1e999",
      "999999999",
      '""',
      '"__proto__"',
      "[]",
      "{}",
      "true",
    ]) {
      const { maps, diagnostics } = read(text.slice(0, index) + other + text.slice(index + old.length));
      if (maps.length === 0) expect(diagnostics[0]).toMatchObject({ severity: "error", line: expect.any(Number) });
      deepStrictEqual(JSON.parse(JSON.stringify(maps)), maps);
      for (const map of maps) atlasesOf(map, String);
    }
  }
  expect(values.length).toBeGreaterThan(80);
});
