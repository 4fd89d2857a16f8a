import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decode, encode } from "fast-png";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { fixtureFolder } from "../../../scripts/testing/samples.js";
import {
  addElements,
  createEggMap,
  decodeEggMap,
  elementAt,
  encodeEggMap,
  findPlayer,
  readTiles,
  resizeEggMap,
  setCell,
} from "./index.js";

const open = (name) => decodeEggMap(readFileSync(join(fixtureFolder("ehm"), name))).map;
const plain = (value, side = 64) => new Uint8Array(4 * side * side).fill(value);

test("a new map is laid out as the original game reads it", () => {
  const map = createEggMap({ width: 3, height: 2 });
  const [grass, player] = addElements(map, [{ pixels: plain(9) }, { pixels: plain(7), type: "player" }]);
  setCell(map, 2, 0, grass);
  setCell(map, 2, 0, player);
  map.view = { column: 50, row: -1, zoom: 2 };
  const archive = Buffer.from(encodeEggMap(map));
  const entries = unzipSync(archive);

  expect(Object.keys(entries)).toEqual(["spritesheet.png", "spritesheet.dat", "map.dat", "leveleditor.dat"]);
  // Its flags and its method: plain deflate, with no data descriptor.
  expect([archive.readUInt16LE(6) & 8, archive.readUInt16LE(8)]).toEqual([0, 8]);
  expect(decode(entries["spritesheet.png"])).toMatchObject({ width: 128, height: 64, channels: 4 });
  expect(Buffer.from(entries["spritesheet.dat"]).toString("hex")).toBe(
    "014000000040000000a086010000000000010000a186010000000000050102",
  );
  expect([...new Int32Array(entries["map.dat"].slice(9 + 44 * 4, 9 + 44 * 5).buffer)]).toEqual([
    -1, 0, -1, -1, -1, 1, -1, -1, -1, -1, -1,
  ]);
  expect(decodeEggMap(archive).map.view).toEqual({ column: 2, row: 0, zoom: 2 });
});

test("an edit changes only its own entry, and a type raises the elements' version", () => {
  const map = open("elements-version-0.ehm");
  map.meta = { title: "Mine", quotas: [1, 2] };
  expect(unzipSync(encodeEggMap(map))["spritesheet.dat"][0]).toBe(0);
  map.elements[4].type = "egg";
  expect(decodeEggMap(encodeEggMap(map)).map).toMatchObject({
    elements: map.elements,
    meta: map.meta,
    sheet: map.sheet,
  });
});

test("adding to a sheet of three rows keeps each picture, and makes one row", () => {
  const map = open("sheet-on-three-rows.ehm");
  expect(addElements(map, [{ pixels: plain(5, 16) }])).toEqual([9]);
  expect(readTiles(map)).toEqual([...readTiles(open("wide.ehm")), plain(5, 16)]);
  expect(decode(map.sheet)).toMatchObject({ width: 160, height: 16 });
});

test.each([
  [64, 128, { width: 8192, height: 2 }],
  [64, 129, { width: 8192, height: 4 }],
  [64, 298, { width: 8192, height: 6 }],
  [100, 82, { width: 8100, height: 4 }],
])("tiles %i pixels wide, %i of them, take rows of at most 8,192 pixels", (tileWidth, count, size) => {
  const map = createEggMap({ width: 1, height: 1, tileWidth, tileHeight: 2 });
  const pictures = Array.from({ length: count }, (_, tile) => Buffer.alloc(8 * tileWidth, `tile ${tile}`));
  addElements(
    map,
    pictures.map((pixels) => ({ pixels })),
  );
  expect(decode(map.sheet)).toMatchObject(size);
  expect(Buffer.concat(readTiles(map)).equals(Buffer.concat(pictures))).toBe(true);
});

test.each([
  ["grey", { channels: 1, data: Uint8Array.of(0, 200) }, [200, 200, 200, 255]],
  ["grey with alpha", { channels: 2, data: Uint8Array.of(0, 0, 200, 9) }, [200, 200, 200, 9]],
  ["RGB of 16 bits", { channels: 3, depth: 16, data: Uint16Array.of(0, 0, 0, 65535, 257, 0) }, [255, 1, 0, 255]],
  [
    "a palette of 4 bits",
    {
      channels: 1,
      depth: 4,
      data: Uint8Array.of(0x01),
      palette: [
        [0, 0, 0, 0],
        [1, 2, 3, 4],
      ],
    },
    [1, 2, 3, 4],
  ],
])("a sheet saved as %s is read", (_, image, second) => {
  const sheet = encode({ width: 2, height: 1, ...image });
  expect([...readTiles({ sheet, tileWidth: 1, tileHeight: 1, elements: [{}, {}] })[1]]).toEqual(second);
});

test("a resize moves cells and passages, and leaves the original alone", () => {
  const map = open("wide.ehm");
  map.meta.passages = [
    { x: 2, y: 2, to: { x: 3, y: 1 } },
    { x: 3, y: 2, to: { map: "cave.ehm", x: 9, y: 9 } },
    { x: 9, y: 2, to: { x: 3, y: 1 } },
  ];
  const resized = resizeEggMap(map, { width: 4, height: 9, left: -1, top: 3 });
  expect([findPlayer(resized), findPlayer(map)]).toMatchObject([
    { x: 1, y: 4 },
    { x: 2, y: 1 },
  ]);
  expect(resized.meta.passages).toEqual([
    { x: 1, y: 5, to: { x: 2, y: 4 } },
    { x: 2, y: 5, to: { map: "cave.ehm", x: 9, y: 9 } },
  ]);
});

test("of several players, the last in the file counts", () => {
  const map = open("wide.ehm");
  setCell(map, 1, 3, 5);
  setCell(map, 3, 0, 5);
  expect(findPlayer(map)).toEqual({ x: 3, y: 0, element: 5 });
  setCell(map, 3, 0, -1, 5);
  expect([elementAt(map, 3, 0, 5), findPlayer(map).x]).toEqual([-1, 2]);
});

test("the largest map makes the round trip", () => {
  const map = resizeEggMap(open("wide.ehm"), { width: 1000, height: 1000, left: 989, top: 995 });
  expect(findPlayer(decodeEggMap(encodeEggMap(map)).map)).toMatchObject({ x: 991, y: 996 });
});

test("a caller's mistake throws", () => {
  const map = open("wide.ehm");
  expect(() => createEggMap({ width: 1001, height: 1 })).toThrow("columns is 1001");
  expect(() => setCell(map, 11, 0, 1)).toThrow("the column is 11");
  expect(() => setCell(map, 0, 0, 9)).toThrow(TypeError);
  expect(() => addElements(map, [{ pixels: plain(0, 16), type: "Egg" }])).toThrow("no type Egg; the types are");
  expect(() => addElements(map, [{ pixels: plain(0, 16), z: 11 }])).toThrow("from 0 to 10; got 11");
  expect(() => createEggMap({ width: 0, height: 1 })).toThrow("createEggMap: the number of columns is 0");
  expect(() => resizeEggMap(map, { width: 3, height: 3, left: 0.5 })).toThrow("whole numbers");
  map.layers[2][12] = 99;
  expect(() => encodeEggMap(map)).toThrow("column 1, row 1, Z-index 2 holds element 99");
});

test("the gridcade.json of the first release still opens whole", () => {
  expect(open("../maps/meta-v1.ehm").meta).toEqual({
    title: "Sample",
    titles: { fr: "Exemple" },
    quotas: [1, 4],
    passages: [{ x: 1, y: 1, to: { map: "other.ehm", x: 2, y: 3 } }],
    timings: {
      duckStep: 0.3,
      duckTurnChance: 0.1,
      duckShortestLife: 5,
      duckLongestLife: 9,
      layChanceWhenScarce: 0.5,
      layChance: 0.1,
      hatch: 2,
    },
    animations: { 6: [5, 4] },
  });
});
