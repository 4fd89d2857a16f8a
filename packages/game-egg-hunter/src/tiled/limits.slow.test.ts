import { constants, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { createEggMap } from "@gridcade/eggmap";
import { BlockBudget, readCells, SideFiles } from "@gridcade/tilemap/internal";
import { encode } from "fast-png";
import { expect, test } from "vitest";
import { Findings } from "./findings.js";
import { Images } from "./import/images.js";
import { Palette } from "./import/palette.js";
import { parseTiled } from "./import/parse.js";
import { imported, layer, png, TILES, tmj } from "./testing/samples.js";

const MIB = 1024 * 1024;
const row = (width) => tmj({ width, layers: [layer(Array(width).fill(1))] });
const column = (height) => tmj({ width: 1, height, layers: [layer(Array(height).fill(1))] });
const inGroups = (depth) => (depth === 0 ? layer([1, 2]) : { type: "group", layers: [inGroups(depth - 1)] });
const tilesets = (count) => Array.from({ length: count }, (_, at) => ({ ...TILES, firstgid: 1 + 8 * at }));
const cellOf = (side) => tmj({ tilewidth: side, tilesets: [{ ...TILES, tilewidth: side, image: "long.png" }] });
const xml = (inside) =>
  `<map width="2" height="1" tilewidth="4" tileheight="4">
    <tileset firstgid="1" name="land" tilewidth="4" tileheight="4"><image source="land.png"/></tileset>${inside}</map>`;
const inXmlGroups = (inside) => (depth) => xml("<group>".repeat(depth) + inside + "</group>".repeat(depth));
const chunk = (x, y) => ({ x, y, width: 1, height: 1, data: [1] });
const spanning = (x, y) => tmj({ infinite: true, layers: [layer([], { chunks: [chunk(0, 0), chunk(x, y)] })] });
/** With tiles of one pixel, each used once. */
const withElements = (count) =>
  tmj({
    ...{ width: 256, height: 128, tilewidth: 1, tileheight: 1 },
    tilesets: [{ ...TILES, tilewidth: 1, tileheight: 1, image: "dots.png" }],
    layers: [layer(Array.from({ length: 256 * 128 }, (_, at) => (at < count ? at + 1 : 0)))],
  });
const files = { "long.png": png(2050, 4), "dots.png": png(256, 128) };
const blankPng = (width, height) =>
  encode({ width, height, depth: 1, channels: 1, data: new Uint8Array(Math.ceil(width / 8) * height) });

test.each([
  ["columns", 1000, row],
  ["rows", 1000, column],
  ["layers", 1000, (count) => tmj({ layers: [layer([1, 2]), ...Array(count - 1).fill(layer([0, 0]))] })],
  ["groups around a layer", 64, (depth) => tmj({ layers: [inGroups(depth)] })],
  ["XML groups around a layer", 64, inXmlGroups('<layer><data encoding="csv">1,2</data></layer>')],
  ["XML groups around an object", 64, inXmlGroups('<objectgroup><object gid="1" x="0" y="4"/></objectgroup>')],
  ["columns of an infinite map", 1000, (count) => spanning(count - 1, 0)],
  ["rows of an infinite map", 1000, (count) => spanning(0, count - 1)],
  ["elements", 32_767, withElements],
  ["tilesets", 1000, (count) => tmj({ tilesets: tilesets(count) })],
  ["pixels in a cell's side", 1024, cellOf],
])("%s: %i are imported, and one more is refused", (_, limit, make) => {
  const within = imported(make(limit), files);
  expect(within.map, within.said).toBeDefined();
  const past = imported(make(limit + 1), files);
  expect(past.map).toBeUndefined();
  expect(past.said).toContain(String(limit));
});

test("32 million cells pass the count, and one more does not", () => {
  const chunks = Array(32).fill({ x: 0, y: 0, width: 1000, height: 1000 });
  const said = (more) => imported(tmj({ infinite: true, layers: [layer([], { chunks: [...chunks, ...more] })] })).said;
  // Having no data, they are refused all the same, by the next check.
  expect(said([])).toMatch(/^bad-layer-data/);
  expect(said([{ x: 0, y: 0, width: 1, height: 1 }])).toContain("limit of 32000000 cells");
});

test("a gzipped layer of the largest size passes its checksum", () => {
  const cells = Uint32Array.from({ length: 1000 * 1000 }, (_, at) => at % 7);
  const data = gzipSync(cells).toString("base64");
  const read = readCells(data, { encoding: "base64", compression: "gzip" }, cells.length, "it", new BlockBudget());
  expect(read.at(-2)).toBe(cells.at(-2));
});

test("a map's layers share one limit on deflate blocks", () => {
  const block = deflateRawSync(Buffer.alloc(24), {
    strategy: constants.Z_HUFFMAN_ONLY,
    finishFlush: constants.Z_FULL_FLUSH,
  });
  const usual = deflateSync(Buffer.alloc(4 * 900 * 900));
  const blocks = Buffer.alloc(135_000 * block.length, block);
  const data = Buffer.concat([usual.subarray(0, 2), blocks, deflateRawSync(""), usual.subarray(-4)]).toString("base64");
  const layers = ["a", "b"].map((name) => layer(data, { name, encoding: "base64", compression: "zlib" }));
  expect(imported(tmj({ width: 900, height: 900, layers })).said).toMatch(/^bad-layer-data: layer "b".*250000 deflate/);
});

test("a million JSON objects are read, and one more is refused", () => {
  const parse = (count) => parseTiled(Buffer.from(`{"layers":[${"{},".repeat(count - 2)}{}]}`), "map");
  expect(parse(1_000_000).layers).toHaveLength(999_999);
  expect(() => parse(1_000_001)).toThrow("limit of 1000000 objects");
});

test("a million XML tags are read, and one more is refused", () => {
  const parse = (count) => parseTiled(Buffer.from(`<map>${"<a/>".repeat(count - 2)}</map>`), "map");
  expect(parse(1_000_000).unknown).toHaveLength(999_998);
  expect(() => parse(1_000_001)).toThrow("limit of 1000000 tags");
});

test("images of 2^27 pixels in all are read, and one pixel more is refused", () => {
  const half = blankPng(8192, 8192);
  const images = new Images(new SideFiles((path) => (path === "dot" ? png(1, 1) : half)));
  expect([images.read("a", "it").width, images.read("b", "it").width]).toEqual([8192, 8192]);
  expect(() => images.read("dot", "it")).toThrow(`limit of ${2 ** 27} pixels`);
});

test("a new sheet of 2^27 pixels is planned, and one tile more is refused", () => {
  const size = { width: 1024, height: 1024 };
  const map = createEggMap({ width: 1, height: 1, tileWidth: 1024, tileHeight: 1024 });
  const palette = new Palette(map, [], new Findings());
  const add = (id) => palette.piecesOf({ ...size, id, tileset: { firstGid: 1 } }, 0, {}, 1, 1);
  expect(Array.from({ length: 128 }, (_, id) => add(id)[0].element).at(-1)).toBe(127);
  expect(() => add(128)).toThrow("more than 128 elements");
});

test("the unused tiles of 512 are kept, and those of 513 left out", () => {
  const kept = (count) => imported(tmj(), { "land.png": png(4 * count, 4) });
  expect(kept(512).map.elements).toHaveLength(512);
  expect(kept(513).map.elements).toHaveLength(2);
  expect(kept(513).said).toMatch(/^unused-tiles-left-out/);
});

test("unused tiles are kept under 2^24 pixels, the needed elements included, and left out from there on", () => {
  // A cell is 2^20 pixels, and the map needs one element.
  const source = tmj({ tilewidth: 1024, tileheight: 1024, layers: [layer([1, 1])] });
  const [under, at] = [14, 15].map((count) => imported(source, { "land.png": png(4 * count, 4) }));
  expect(under.map.elements).toHaveLength(14);
  expect(under.said).not.toContain("unused-tiles-left-out");
  expect(at.map.elements).toHaveLength(1);
  expect(at.said).toContain("unused-tiles-left-out");
});

test("100 diagnostics are listed, and one more is counted", () => {
  const codes = (count) => {
    const hidden = Array.from({ length: count }, (_, at) => layer([0, 0], { name: `l${at}`, visible: false }));
    return imported(tmj({ layers: [layer([1, 2]), ...hidden] })).diagnostics.map(({ code }) => code);
  };
  expect(codes(100)).toEqual(Array(100).fill("hidden-layer"));
  expect(codes(101)).toEqual([...codes(100), "too-many-diagnostics"]);
});

test("a file of 128 MiB is read, and one byte more is refused", () => {
  const padded = Buffer.alloc(128 * MIB + 1, " ");
  padded.write(tmj());
  expect(imported(padded.subarray(0, -1)).map).toBeDefined();
  expect(imported(padded).said).toContain("limit of 128 MiB");
});

test("side files of 256 MiB in all are read, and one byte more is refused", () => {
  const sideFiles = new SideFiles((path) => new Uint8Array(path === "last" ? 1 : 128 * MIB));
  expect(sideFiles.read("a", "it").length + sideFiles.read("b", "it").length).toBe(256 * MIB);
  expect(() => sideFiles.read("last", "it")).toThrow("limit of 256 MiB");
});
