import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readTiles } from "@gridcade/eggmap";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { fixtureFolder } from "../../../../../scripts/testing/samples.js";
import { checkMap } from "../../check/index.js";
import { importTiled } from "../index.js";
import { imported, layer, levelsAt, png, props, TILES, tmj } from "../testing/samples.js";

const from = (folder) => (path) => (existsSync(join(folder, path)) ? readFileSync(join(folder, path)) : undefined);
const sample = (name) => importTiled(from(fixtureFolder("tiled"))(name), from(fixtureFolder("tiled")));

test("a map saved by Tiled plays with no warning, and is the same in every encoding", () => {
  const { bytes, diagnostics } = sample("meadow.tmx");
  expect(diagnostics.map(({ code }) => code)).toEqual(["animation-left-out", "object-left-out"]);
  expect(checkMap({ name: "meadow.ehm", bytes }).diagnostics).toEqual([]);
  for (const name of ["xml.tmx", "base64.tmx", "gzip.tmj", "zlib.tmx", "array.tmj", "infinite.tmx", "infinite.tmj"])
    expect(sample(`meadow-${name}`).bytes, name).toEqual(bytes);
});

const typed = (types) => [{ ...TILES, tiles: Object.entries(types).map(([id, type]) => ({ id: Number(id), type })) }];

test.each([
  ["the first layer is ground, and the fourth is over the player", ["a", "b", "c", "d"], [1, 2, 3, 6]],
  ["names help", ["Sea", "Grass", "Roofs"], [0, 1, 6]],
  ["a name may give the Z-index", ["Z0", "b", "z 9 clouds"], [0, 1, 9]],
  ["eleven layers take one each", Array(11).fill("a"), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]],
  ["more leave the player's Z-index free", Array(12).fill("a"), [1, 2, 3, 4, 6, 7, 8, 9, 10]],
])("%s", (_, names, levels) => {
  expect(levelsAt(imported(tmj({ layers: names.map((name) => layer([1, 0], { name })) })).map, 0)).toEqual(levels);
});

test("a typed tile goes to its own Z-index, and decor makes way", () => {
  const layers = [layer([1, 1]), layer([2, 3]), layer([3, 0]), layer([4, 4]), layer([5, 0]), layer([2, 0])];
  const { map, said } = imported(tmj({ tilesets: typed({ 2: "Water", 3: "duck", 4: "player", 7: "egg" }), layers }));
  const typesAt = (cell) => levelsAt(map, cell).map((z) => `${z} ${map.elements[map.layers[z][cell]].type}`);
  expect(typesAt(0)).toEqual(["1 decor", "2 water", "5 player", "6 decor"]);
  expect(typesAt(1)).toEqual(["1 decor", "2 water", "5 duck"]);
  expect(said).toMatch(/tile-left-out: layer "a" \(column 0, row 0\).*the duck there is left out/);
  expect(map.elements.find(({ type }) => type === "egg")).toMatchObject({ z: 4, blocking: true, sourceSheet: 0 });
});

test("properties come from the tile, its layer or its group, also in the JSON of old", () => {
  const tilesets = [{ ...TILES, tileproperties: { 1: { "Z-Index": "8", walkable: "true" } } }];
  const group = { type: "group", properties: props({ solid: true }), layers: [layer([1, 2])] };
  const { map, said } = imported(tmj({ tilesets, layers: [group], properties: { title: "Old" } }));
  expect(said).toBe("");
  expect(map.elements.slice(0, 2)).toMatchObject([
    { z: 1, blocking: true },
    { z: 8, blocking: false },
  ]);
  expect(map.meta.title).toBe("Old");
});

test("paths are relative to the file that holds them, and every missing file is named", () => {
  const elsewhere = { ...TILES, firstgid: 9, image: "C:/Users/me/b.png" };
  const source = tmj({ tilesets: [{ firstgid: 1, source: "..\\sets\\a.tsx" }, elsewhere] });
  expect(imported(source).missing).toEqual(["../sets/a.tsx", "C:/Users/me/b.png"]);
  const tsx = '<tileset tilewidth="4" tileheight="4"><image source="./../art/a.png"/></tileset>';
  expect(imported(source, { "../sets/a.tsx": tsx, "b.png": png(4, 4) }).missing).toEqual(["../art/a.png"]);
});

test("an image may be embedded", () => {
  const image = `<image format="png"><data encoding="base64">${Buffer.from(png(4, 4)).toString("base64")}</data></image>`;
  const { map } = imported(`<map width="1" height="1" tilewidth="4" tileheight="4">
    <tileset firstgid="1" tilewidth="4" tileheight="4">${image}</tileset><layer><data><tile gid="1"/></data></layer></map>`);
  expect(readTiles(map)).toEqual([decode(png(4, 4)).data]);
});

test("a byte order mark, UTF-16 and Windows line ends change nothing", () => {
  const folder = fixtureFolder("tiled");
  for (const name of ["meadow.tmx", "meadow-array.tmj"]) {
    const text = `\ufeff${readFileSync(join(folder, name), "utf8").replaceAll("\n", "\r\n")}`;
    for (const bytes of [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()])
      expect(importTiled(bytes, from(folder)).bytes).toEqual(sample(name).bytes);
  }
});

test("an infinite map is cut to its tiles, and its passages follow", () => {
  const chunks = [
    { x: -16, y: 4, width: 2, height: 1, data: [0, 1] },
    { x: 0, y: 5, width: 1, height: 1, data: [2] },
  ];
  const properties = props({ passages: "0,5 -> -15,4" });
  const { map, said } = imported(tmj({ infinite: true, layers: [layer(undefined, { chunks })], properties }));
  expect(said).toMatch(/^origin-moved: .*column -15, row 4/);
  expect([map.width, map.height, map.layers[1][0], map.layers[1][31]]).toEqual([16, 2, 0, 1]);
  expect(map.meta.passages).toEqual([{ x: 15, y: 1, to: { x: 0, y: 0 } }]);
});
