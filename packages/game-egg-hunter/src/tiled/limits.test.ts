import { expect, test } from "vitest";
import { parseTiled } from "./files/parse.js";
import { SideFiles } from "./files/side-files.js";
import { imported, layer, png, TILES, tmj } from "./testing/samples.js";

const MIB = 1024 * 1024;
const row = (width) => tmj({ width, layers: [layer(Array(width).fill(1))] });
const column = (height) => tmj({ width: 1, height, layers: [layer(Array(height).fill(1))] });
const inGroups = (depth) => (depth === 0 ? layer([1, 2]) : { type: "group", layers: [inGroups(depth - 1)] });
const tilesets = (count) => Array.from({ length: count }, (_, at) => ({ ...TILES, firstgid: 1 + 8 * at }));
const cellOf = (side) => tmj({ tilewidth: side, tilesets: [{ ...TILES, tilewidth: side, image: "long.png" }] });

test.each([
  ["columns", 1000, row],
  ["rows", 1000, column],
  ["layers", 1000, (count) => tmj({ layers: [layer([1, 2]), ...Array(count - 1).fill(layer([0, 0]))] })],
  ["groups around a layer", 64, (depth) => tmj({ layers: [inGroups(depth)] })],
  ["tilesets", 1000, (count) => tmj({ tilesets: tilesets(count) })],
  ["pixels in a cell's side", 1024, cellOf],
])("%s: %i are imported, and one more is refused", (_, limit, make) => {
  const files = { "long.png": png(2050, 4) };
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

test("a million JSON objects are read, and one more is refused", () => {
  const parse = (count) => parseTiled(Buffer.from(`{"layers":[${"{},".repeat(count - 2)}{}]}`), "map");
  expect(parse(1_000_000).layers).toHaveLength(999_999);
  expect(() => parse(1_000_001)).toThrow("limit of 1000000 objects");
});

test("a file of 128 MiB is read, and one byte more is refused", () => {
  const padded = Buffer.alloc(128 * MIB + 1, " ");
  padded.write(tmj());
  expect(imported(padded.subarray(0, -1)).map).toBeDefined();
  expect(imported(padded).said).toContain("limit of 128 MiB");
});

test("side files of 256 MiB in all are read, and one byte more is refused", () => {
  const files = new SideFiles((path) => new Uint8Array(path === "last" ? 1 : 128 * MIB));
  expect(files.read("a", "it").length + files.read("b", "it").length).toBe(256 * MIB);
  expect(() => files.read("last", "it")).toThrow("limit of 256 MiB");
});
