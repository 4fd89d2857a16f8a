import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { createEggMap, decodeEggMap, encodeEggMap } from "./index.js";
import { MAX_ELEMENTS, MAX_FILE_BYTES, MAX_SIDE } from "./internal.js";
import { writeSheet } from "./tiles.js";

const ENTRIES = unzipSync(encodeEggMap(createEggMap({ width: 1, height: 1 })));
const zipped = (changes) => zipSync(Object.assign(Object.create(null), ENTRIES, changes), { level: 0 });
const codes = (bytes) => decodeEggMap(bytes).diagnostics.map(({ code }) => code);
const withMeta = (rest) => zipped({ "gridcade.json": Buffer.from(`{"version":1,${rest}}`) });
const header = (version, a, b) => Buffer.from([version, ...new Uint8Array(Int32Array.of(a, b).buffer)]);
const grid = (width, height) => Buffer.concat([header(0, width, height), Buffer.alloc(44 * width * height, 0xff)]);
const fileOf = (size) => zipped({ a: new Uint8Array(size - zipped({ a: new Uint8Array() }).length) });
const entries = (count) =>
  zipped(Object.fromEntries(Array.from({ length: count - 4 }, (_, index) => [`e${index}`, new Uint8Array()])));
const elements = (count) =>
  zipped({
    "spritesheet.dat": Buffer.concat([header(0, 1, 1), Buffer.alloc(10 * count)]),
    "spritesheet.png": writeSheet([new Uint8Array()], count, 1),
  });

test.each([
  ["bytes", MAX_FILE_BYTES, fileOf, "file-too-large"],
  ["entries", 10_000, entries, "too-many-entries"],
  ["characters in a name", 1024, (length) => zipped({ ["é".repeat(length)]: new Uint8Array() }), "unsupported-entry"],
  ["columns", MAX_SIDE, (width) => zipped({ "map.dat": grid(width, 1) }), "out-of-range"],
  ["rows", MAX_SIDE, (height) => zipped({ "map.dat": grid(1, height) }), "out-of-range"],
  ["elements", MAX_ELEMENTS, elements, "too-many-elements"],
  ["pixels in a tile's side", 1024, (side) => zipped({ "spritesheet.dat": header(1, side, 1) }), "out-of-range"],
  ["bytes of gridcade.json", 2 ** 22, (size) => withMeta(`"a":"${"x".repeat(size - 20)}"`), "entry-too-long"],
  ["levels of it", 32, (depth) => withMeta(`"a":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}`), "bad-meta"],
])("a map may have so many %s: %i", (_, most, make, code) => {
  expect(codes(make(most))).toEqual([]);
  expect(codes(make(most + 1))).toEqual([code]);
});

test("entries may declare 128 MiB in all", () => {
  const declaring = (total) => {
    const archive = Buffer.from(zipped({ "notes.txt": new Uint8Array() }));
    const others = Object.values(ENTRIES).reduce((sum, { length }) => sum + length, 0);
    archive.writeUInt32LE(total - others, archive.lastIndexOf("notes.txt") - 22);
    return codes(archive);
  };
  expect([declaring(2 ** 27), declaring(2 ** 27 + 1)]).toEqual([["archive-damaged"], ["file-too-large"]]);
});

test("entries that share their bytes are refused", () => {
  const archive = Buffer.from(zipped({ "first.txt": new Uint8Array(9000), "other.txt": new Uint8Array() }));
  const [first, other] = [archive.lastIndexOf("first.txt"), archive.lastIndexOf("other.txt")];
  archive.copy(archive, other - 46, first - 46, first);
  expect(decodeEggMap(archive).diagnostics[0].message).toContain("other.txt lies over another entry");
});

test("of a million wrong items in gridcade.json, the first is named", () => {
  const { diagnostics } = decodeEggMap(withMeta(`"passages":[${"{},".repeat(1e6)}{}]`));
  expect(diagnostics).toMatchObject([{ code: "bad-meta", message: expect.stringContaining("passages.0.x") }]);
});

test("a gridcade.json with no room to be indented is saved, changed or not", () => {
  const { map } = decodeEggMap(withMeta(`"a":[[[[[[[[[[${"0,".repeat(200_000)}0]]]]]]]]]]`));
  expect(codes(encodeEggMap(map))).toEqual([]);
  map.meta.title = "Changed";
  expect(decodeEggMap(encodeEggMap(map)).map.meta.title).toBe("Changed");
});

test("an entry called __proto__ is kept", () => {
  const map = createEggMap({ width: 1, height: 1 });
  map.extras.set("__proto__", Uint8Array.of(1, 2));
  expect(decodeEggMap(encodeEggMap(map)).map.extras).toEqual(map.extras);
});

test.each([
  ["quotas", 10, (count) => ({ quotas: Array.from({ length: count }, (_, at) => at + 1) })],
  ["characters in its title", 200, (length) => ({ title: "a".repeat(length) })],
  ["further frames for an element", 64, (count) => ({ animations: { 0: Array(count).fill(0) } })],
])("a gridcade.json may have so many %s: %i", (_, most, make) => {
  const read = (count) => codes(withMeta(JSON.stringify(make(count)).slice(1, -1)));
  expect([read(most), read(most + 1)]).toEqual([[], ["bad-meta"]]);
});

test("100 damaged entries are each named, and the rest are counted", () => {
  const damaged = (count) => {
    const extras = Array.from({ length: count }, (_, index) => [`e${index}`, Buffer.from("sound")]);
    const archive = Buffer.from(zipped(Object.fromEntries(extras))).toString("latin1");
    return decodeEggMap(Buffer.from(archive.replaceAll("sound", "wrong"), "latin1")).diagnostics;
  };
  expect(damaged(100)).toHaveLength(100);
  expect(damaged(101).slice(100)).toMatchObject([{ message: "1 more of the entries cannot be read" }]);
});
