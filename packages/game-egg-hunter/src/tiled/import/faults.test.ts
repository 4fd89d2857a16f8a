import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync, deflateSync as zlib } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fixtureFolder } from "../../../../../scripts/testing/samples.js";
import { CODES } from "../findings.js";
import { imported, layer, pictureOf, png, props, TILES, tmj } from "../testing/samples.js";

const withLayer = (more) => tmj({ layers: [layer([1, 2], more)] });
const withTileset = (more) => tmj({ tilesets: [{ ...TILES, ...more }] });
const withTile = (more) => withTileset({ tiles: [{ id: 3, ...more }] });
const packed = (bytes, compression) => withLayer({ encoding: "base64", compression, data: bytes.toString("base64") });
const objects = (...list) => tmj({ layers: [{ type: "objectgroup", name: "o", objects: list }] });
const xml = (inside) => `<map width="2" height="1" tilewidth="4" tileheight="4">\n${inside}</map>`;
const xmlTileset = (inside) =>
  xml(`<tileset firstgid="1" name="land" tilewidth="4" tileheight="4"><image source="land.png"/>${inside}</tileset>`);
const hugePng = Buffer.from(png(1, 1)).fill(0x7f, 16, 24);
const chunk = (x) => ({ x, y: 0, width: 1, height: 1, data: [1] });

test.each([
  [withLayer({ opacity: 0.5 }), /effect-left-out: layer "a": its opacity of 0.5/],
  [withLayer({ tintcolor: "#ff0000", offsetx: 3, parallaxy: 2 }), /tint.*offset of 3, 0.*parallax/s],
  [withLayer({ visible: false }), /hidden-layer: layer "a": it is hidden, and left out/],
  [withLayer({ properties: props({ speed: 2, z: 50 }) }), /"z" is left out: it is "50".*"speed" is left out/s],
  [withLayer({ type: "imagelayer", image: "sky.jpg" }), /image-layer-left-out: layer "a".*sky.jpg/],
  [withLayer({ name: "a\n\u001b[2J", class: "Floor" }), /layer "a\\u000a\\u001b\[2J": the class "Floor"/],
  [withTile({ animation: [{ tileid: 1 }] }), /animation-left-out: tileset "land" \(tile 3\)/],
  [withTile({ objectgroup: {} }), /collision-left-out: tileset "land" \(tile 3\)/],
  [withTile({ type: "Door" }), /property-left-out: tileset "land" \(tile 3\): the class "Door"/],
  [withTileset({ wangsets: [{ name: "Coast" }] }), /terrain-left-out: tileset "land" \("Coast"\)/],
  [withTileset({ tileoffset: { x: 0, y: 2 }, columns: 3 }), /image-resized.*drawing offset/s],
  [objects({ id: 7, name: "spawn", x: 1, y: 2 }), /object-left-out: layer "o" \(object 7 "spawn" at 1, 2 px\)/],
  [objects({ gid: 1, x: 1, y: 4 }, { gid: 1, y: 4, rotation: 90 }), /off the grid.*rotated/s],
  [objects({ gid: 1, x: 8, y: 4 }), /tile-left-out: layer "o" \(column 2, row 0\)/],
  [tmj({ backgroundcolor: "#000000", properties: props({ music: "a" }) }), /"music".*background colour/s],
  [objects({ id: 7, gid: 1, y: 4, opacity: 0.5 }), /^effect-left-out: layer "o" \(object 7 .*its opacity of 0.5/],
  [tmj({ parallaxoriginy: 8 }), /^effect-left-out: the map: its parallax origin/],
  [withTileset({ fillmode: "preserve-aspect-fit" }), /^effect-left-out: tileset "land": its fill mode/],
  [withTileset({ transformations: { hflip: true } }), /^terrain-left-out: tileset "land": .*flips and rotations/],
  [withTileset({ grid: { orientation: "isometric" } }), /^terrain-left-out: tileset "land": its isometric grid/],
  [xmlTileset('<transformations hflip="0" rotate="1"/><grid orientation="isometric"/>'), /rotations.*isometric/s],
  [xml('<group mode="add" glow="2"/>'), /^unknown-left-out: layer "#1": .*"glow".*blend mode/s],
  [tmj({ gravity: 9 }), /^unknown-left-out: the map: .*"gravity"/],
  [withTileset({ shine: true }), /^unknown-left-out: tileset "land": .*"shine"/],
  [withTile({ transparentcolor: "#ff00ff" }), /^unknown-left-out: tileset "land" \(tile 3\): .*"transparentcolor"/],
  [objects({ id: 7, gid: 1, y: 4, tint: "#f00" }), /^unknown-left-out: layer "o" \(object 7 .*"tint"/],
  [xml("<lights/>"), /unknown-left-out: the map: the XML element "lights"/],
])("warning %#: the map is imported, and what is lost is named", (source, expected) => {
  const { said, map } = imported(source);
  expect(said).toMatch(expected);
  expect(map).toBeDefined();
});

test("Tiled's defaults, its own settings and its ways of looking at a map get no warning", () => {
  const settings = { editorsettings: { export: { target: "a.lua" } }, tiledversion: "1.12.0", version: "1.10" };
  const tileset = {
    ...{ ...TILES, ...settings, backgroundcolor: "#333333", fillmode: "stretch", tilerendersize: "tile" },
    ...{ grid: { orientation: "orthogonal", width: 1, height: 1 }, transformations: { hflip: false } },
  };
  const layers = [
    layer([1, 2], { id: 1, locked: true, mode: "normal", startx: -16, later: 0 }),
    { type: "objectgroup", color: "#ff0000", draworder: "topdown", objects: [{ gid: 1, y: 4, opacity: 1 }] },
  ];
  const map = { ...settings, compressionlevel: -1, nextlayerid: 3, parallaxoriginx: 0, tilesets: [tileset], layers };
  expect(imported(tmj(map)).said).toBe("");
  expect(imported(xmlTileset('<transformations hflip="0" vflip="0" rotate="0"/>')).said).toBe("");
});

test("objects are stacked in the draw order of their layer", () => {
  const tall = { ...TILES, tileheight: 8 };
  const list = [
    { gid: 1, y: 8 },
    { gid: 2, y: 4 },
  ];
  const topCell = (draworder, objects) => {
    const source = tmj({
      width: 1,
      height: 2,
      tilesets: [tall],
      layers: [{ type: "objectgroup", draworder, objects }],
    });
    return pictureOf(imported(source).map).slice(0, 64);
  };
  expect(topCell("topdown", list)).toEqual(topCell("topdown", [list[0]]));
  expect(topCell("index", list)).toEqual(topCell("index", [list[1]]));
});

test.each([
  ["", /^not-tiled: the file is empty/],
  ['{"name": "a package"}', /^not-tiled/],
  ['<tileset name="a"/>', /^not-tiled: .*"tileset"/],
  ['{"layers": [', /^bad-syntax/],
  [xml("<layer>"), /^bad-syntax: it is not valid XML/],
  [`<!DOCTYPE map [<!ENTITY a "aaaa">]>${xml("&a;")}`, /^bad-syntax: it declares XML entities/],
  [xml("<group>".repeat(50_000) + "</group>".repeat(50_000)), /^past-limit: .*nested/],
  [
    tmj().replace('"layers":[', `"layers":[${'{"type":"group","layers":['.repeat(9000)}${"]}".repeat(9000)},`),
    /^past-limit/,
  ],
  [tmj({ orientation: "isometric" }), /^unsupported-orientation: the map is "isometric"/],
  [tmj({ width: 1001 }), /^map-too-large: the map has 1001 x 1/],
  [tmj({ width: "wide" }), /^bad-value: the map, at width/],
  [tmj({ tilewidth: 0 }), /^bad-value: the map's tiles/],
  [withLayer({ width: 2e9, height: 2e9 }), /^map-too-large: layer "a"/],
  [withLayer({ chunks: Array(40).fill({ x: 0, y: 0, width: 1000, height: 1000 }) }), /^past-limit: layer "a"/],
  [tmj({ infinite: true, layers: [layer(undefined, { chunks: [chunk(0), chunk(1e9)] })] }), /^map-too-large/],
  [withLayer({ data: [1] }), /^bad-layer-data: layer "a": its data holds 1 cells, and should hold 2/],
  [withLayer({ data: [1, -2] }), /^bad-layer-data: .*value 2/],
  [xml('<layer><data encoding="csv">1 2,</data></layer>'), /^bad-layer-data: .*value 1/],
  [withLayer({ data: [1, 9] }), /^unknown-tile: layer "a", column 1, row 0: tile number 9/],
  [packed(Buffer.alloc(8), "lzma"), /^unsupported-compression: layer "a".*lzma/],
  [packed(Buffer.alloc(8), "zstd"), /^bad-layer-data: layer "a".*it is not zstd/],
  [packed(gzipSync(Buffer.alloc(50_000_000)), "gzip"), /^bad-layer-data: .*more than its 2 cells/],
  [packed(zlib(Buffer.alloc(8), { level: 0 }).fill(1, 7, 8), "zlib"), /^bad-layer-data: .*checksum/],
  [packed(gzipSync(Buffer.alloc(8), { level: 0 }).fill(1, 15, 16), "gzip"), /^bad-layer-data: .*checksum/],
  [packed(zlib(Buffer.alloc(4)), "zlib"), /^bad-layer-data: layer "a": its data holds 1 cells, and should hold 2/],
  [packed(zlib(Buffer.alloc(8)), "gzip"), /^bad-layer-data: .*it is not gzip/],
  [packed(gzipSync(Buffer.alloc(8)).subarray(0, 11), "gzip"), /^bad-layer-data: .*cut short/],
  [withTileset({ image: "gone.png" }), /^missing-file: tileset "land" needs "gone.png"/],
  [withTileset({ image: "photo.png" }), /^unsupported-image: .*JPEG/],
  [withTileset({ image: "cut.png" }), /^bad-image: .*cut short/],
  [withTileset({ image: "huge.png" }), /^past-limit: .*huge.png/],
  [withTileset({ source: "broken.tsx" }), /^bad-syntax: tileset "broken.tsx", line 2/],
  [tmj({ properties: props({ quotas: "5, 3" }) }), /^bad-property: .*quotas should rise/],
  [tmj({ properties: props({ passages: "here" }) }), /^bad-property: .*line 1/],
  [tmj({ properties: props({ "gridcade.entry.MAP.DAT": "" }) }), /^bad-property/],
  [
    tmj({ properties: props({ "view.row": 0, "gridcade.meta": `{"a":"${"a".repeat(5e6)}"}` }) }),
    /^past-limit: .*4 MiB/,
  ],
  [tmj({ properties: props({ "gridcade.version": 2 }) }), /^version-too-new/],
])("error %#: there is no map, and the cause is named", (source, expected) => {
  const { said, bytes } = imported(source, {
    "photo.png": Uint8Array.of(0xff, 0xd8, 0xff),
    "cut.png": png(8, 8).slice(0, 60),
    "huge.png": hugePng,
    "broken.tsx": "<tileset>\n<image</tileset>",
  });
  expect(said).toMatch(expected);
  expect(bytes).toBeUndefined();
});

test("whatever value is put anywhere in a map, the result is a map that opens or an error", () => {
  const base = JSON.parse(
    tmj({
      properties: props({
        title: "a",
        "view.zoom": 1,
        "gridcade.meta": "{}",
        "gridcade.entry.a": "",
        "gridcade.version": 1,
      }),
      tilesets: [
        { ...TILES, margin: 0, spacing: 0, properties: props({ elementCount: 2 }), tiles: [{ id: 0, type: "egg" }] },
        {
          firstgid: 9,
          tilewidth: 4,
          tileheight: 4,
          tiles: [{ id: 0, image: "land.png", x: 0, y: 0, width: 4, height: 4 }],
        },
      ],
      layers: [layer([1, 9], { x: 0 }), { type: "objectgroup", objects: [{ gid: 3, x: 0, y: 4, name: "a" }] }],
    }),
  );
  const pathsOf = (value) =>
    Object.entries(value).flatMap(([key, part]) => [
      [key],
      ...(typeof part === "object" ? pathsOf(part).map((path) => [key, ...path]) : []),
    ]);
  const VALUES = [null, undefined, 0, -1, 0.5, 3, 2 ** 31, 1e300, "", "__proto__", true, [], [[]], {}, { toString: 1 }];
  for (const path of pathsOf(base)) {
    for (const value of VALUES) {
      const copy = structuredClone(base);
      path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
      const { map, diagnostics } = imported(JSON.stringify(copy));
      expect(map === undefined, `${path}`).toBe(diagnostics.some(({ severity }) => severity === "error"));
    }
  }
});

test("damaged XML never throws", () => {
  const read = (name) => readFileSync(join(fixtureFolder("tiled"), name));
  const files = { "art/meadow.tsx": read("art/meadow.tsx"), "art/meadow.png": png(256, 128) };
  const text = read("meadow-xml.tmx").toString();
  const property = fc.property(fc.nat(text.length), fc.nat(9), fc.string({ maxLength: 3 }), (at, cut, added) => {
    const { map, diagnostics } = imported(text.slice(0, at) + added + text.slice(at + cut), files);
    expect(map === undefined).toBe(diagnostics.some(({ severity }) => severity === "error"));
  });
  fc.assert(property, { seed: 7, numRuns: 100 });
});

test("the manual lists every code", () => {
  const manual = readFileSync(new URL("../../../../../docs/tiled.md", import.meta.url), "utf8");
  expect(CODES.filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
});
