import { readdirSync, readFileSync } from "node:fs";
import { deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readTileMap } from "../index.js";
import { CAVE, layer, objects, read, TILES, tmj } from "../testing/samples.js";

const withLayer = (more) => tmj({ layers: [layer([1, 2], more)] });
const packed = (bytes, compression) => withLayer({ encoding: "base64", compression, data: bytes.toString("base64") });
const external = (source) => tmj({ tilesets: [{ firstgid: 1, source }] });
const typed = (type, value) => tmj({ properties: [{ name: "p", type, value }] });

test.each([
  ["", /not-a-map: the file is empty/],
  ["level 1", /not-a-map: .*neither XML nor JSON/],
  ['{"name": "a package"}', /not-a-map/],
  [CAVE["rock.xml"], /not-a-map: .*it is a Tiled tileset/],
  ['<!DOCTYPE map [<!ENTITY a "b">]><map/>', /bad-syntax: it declares XML entities/],
  ['{"layers": [', /bad-syntax: .*cut short/],
  [tmj({ width: 0 }), /bad-value: the map needs a width/],
  [tmj({ tilewidth: 0 }), /bad-value: the map, at tilewidth/],
  [tmj({ orientation: "round" }), /bad-value: the map, at orientation/],
  [withLayer({ tintcolor: "red" }), /bad-value: layer "a": "red" should be a colour/],
  [withLayer({ data: [1] }), /bad-layer-data: layer "a": its data holds 1 cells, and should hold 2/],
  [packed(Buffer.alloc(8), "lzma"), /unsupported-compression/],
  [packed(gzipSync(Buffer.alloc(20_000_000)), "gzip"), /bad-layer-data: .*more than its 2 cells/],
  [packed(deflateSync(Buffer.alloc(8)).subarray(0, -1), "zlib"), /bad-layer-data: .*cut short/],
  [typed("int", "many"), /bad-property: the map, property "p": it is "many", and should be a number/],
  [typed("bool", "maybe"), /bad-property: .*true or false/],
  [external("gone.tsx"), /missing-file: the map needs "gone.tsx"/],
  [external("coin.tx"), /wrong-file: the map needs "coin.tx", but it is not a Tiled tileset/],
  [tmj({ layers: [objects([{ template: "rock.xml" }])] }), /wrong-file: .*not a Tiled template/],
  [withLayer({ name: "a\n\u001b[2J", data: [] }), /layer "a\\u000a\\u001b\[2J"/],
])("error %#: there is no map, and the cause is named", (source, expected) => {
  const { map, said } = read(source, CAVE);
  expect(said).toMatch(expected);
  expect(map).toBeUndefined();
});

test.each([
  [withLayer({ data: [9, 10] }), /unknown-tile: layer "a", column 0, row 0: tile number 9 .* with 1 more/],
  [tmj({ layers: [objects([{ id: 4, gid: 99 }])] }), /unknown-tile: layer "o", object 4/],
  [withLayer({ x: 1 }), /tile-left-out: layer "a", column 2, row 0/],
  [withLayer({ mode: "multiply" }), /blend-mode-left-out/],
  [withLayer({ type: "lights" }), /unknown-left-out/],
  [tmj({ tilesets: [{ ...TILES, image: "data:image/png;base64,AA==" }] }), /image-left-out: .*embedded/],
])("warning %#: the map is read, and what is lost is named", (source, expected) => {
  const { map, said } = read(source);
  expect(said).toMatch(expected);
  expect(map).toBeDefined();
});

/** The text has a `§` where the diagnostic belongs. */
test.each([
  ["map", '{"layers": [],\n "tilewidth": 4 §"tileheight": 4}'],
  ["map", '{"layers": [{}, {"a": ["]", {}]}], "type": "map",\r\n  §"tilewidth": "wide", "tileheight": 4}'],
  ["map", tmj({ layers: [layer([1, 2]), objects([{}, { x: "far" }])] }).replace('"x"', '§"x"')],
  ["map", tmj({ layers: [layer([1, 2]), {}] }).replace("{}", "§{}")],
  ["map", external("gone.tsx").replace('"source"', '§"source"')],
  ["map", "\n\n<map>\n  <layer>§</map>"],
  ["map", String(CAVE["cave.tmx"]).replace('<object id="5" x="10"', '§<object id="5" x="ten"')],
  [
    "map",
    String(CAVE["cave.tmx"])
      .replace('<property name="lives" type="int" value="3"', '§<property name="lives" type="int" value="x"')
      .replaceAll("\n", "\r\n"),
  ],
  ["rock.xml", String(CAVE["rock.xml"]).replace('<frame tileid="4"', '§<frame tileid="-4"')],
  ["rock.xml", '{"type": "tileset",\n "tilewidth": 4,\n§}'],
  ["coin.tx", String(CAVE["coin.tx"]).replace('<object name="gold"', '§<object rotation="left"')],
])("fault %# is shown in its own file, at its line and column", (name, marked) => {
  const lines = marked.slice(0, marked.indexOf("§")).split("\n");
  const named = { ...CAVE, map: CAVE["cave.tmx"], [name]: marked.replace("§", "") };
  const files = Object.fromEntries(Object.entries(named).map(([path, content]) => [`levels/${path}`, content]));
  expect(read(named.map, files, "levels/map").diagnostics).toMatchObject([
    { severity: "error", file: `levels/${name}`, line: lines.length, column: lines.at(-1).length + 1 },
  ]);
});

test("one run names every missing file, each once", () => {
  const templates = objects([{ template: "a.tx" }, { template: "a.tx" }, { template: "b.tx" }]);
  expect(read(tmj({ layers: [templates] })).said.match(/\w\.tx/g)).toEqual(["a.tx", "b.tx"]);
  const tilesets = ["a.tsx", "b.tsx"].map((source) => ({ firstgid: 1, source }));
  expect(read(tmj({ tilesets })).said.match(/\w\.tsx/g)).toEqual(["a.tsx", "b.tsx"]);
});

test.each(["secret", '{"token": secret}', '{"type": "secret"}', "<secret>", "<secret/>"])(
  "an unrelated file that holds %s is neither quoted nor pointed into",
  (content) => {
    for (const source of [external("other"), tmj({ layers: [objects([{ template: "other" }])] })]) {
      const { said } = read(source, { other: content });
      expect(said).toMatch(/^map.tmj:\d+:\d+ wrong-file/);
      expect(said).not.toContain("secret");
    }
  },
);

test("a caller's mistake throws", () => {
  expect(() => readTileMap(new ArrayBuffer(4), { path: "a" })).toThrow("Uint8Array");
  expect(() => readTileMap(tmj())).toThrow("needs { path }");
  expect(() => readTileMap(external("a"), { path: "a", readFile: async () => {} })).toThrow("at once");
});

test("the manual lists every code", () => {
  const folder = new URL("..", import.meta.url);
  const sources = readdirSync(folder, { recursive: true }).filter((name) => /(?<!test)\.ts$/.test(name));
  const code = sources.map((name) => readFileSync(new URL(name, folder), "utf8")).join("");
  const codes = [...code.matchAll(/(?:Refusal\(|\.warn\(|code: )\s*"([a-z-]+)"/g)].map(([, found]) => found);
  const manual = readFileSync(new URL("../../../docs/tilemap.md", folder), "utf8");
  expect(codes.length).toBeGreaterThan(10);
  expect([...new Set(codes)].filter((found) => !manual.includes(`\`${found}\``))).toEqual([]);
});
