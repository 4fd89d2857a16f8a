import { createEggMap, encodeEggMap } from "@gridcade/eggmap";
import { encode } from "fast-png";
import { expect, test } from "vitest";
import { cutSheet, readPicture, stampOf } from "../index.js";
import { at, entriesOf, kit, open, rowsOf, sketch, tile } from "../testing/sketch.js";

/** A digit is a grey, and `.` is transparent. */
function png(text) {
  const rows = text.trim().split(/\s+/);
  const data = Uint8Array.from([...rows.join("")].flatMap((sign) => (sign === "." ? [0, 0] : [Number(sign), 255])));
  return encode({ width: rows[0].length, height: rows.length, data, channels: 2 });
}
const drawn = (one) => rowsOf(one, (at) => (one.pixels[4 * at + 3] ? one.pixels[4 * at] : "."));
const mapOf = (side) => open(encodeEggMap(createEggMap({ width: 3, height: 1, tileWidth: side, tileHeight: side })));
const SHEET = png(`
  9999999999
  9139..9559
  9579..95.9
  9999999999`);
const cut = () => cutSheet(readPicture(SHEET), { tileWidth: 2, tileHeight: 2, margin: 1, spacing: 1 });

test("a PNG is cut inside its margin and between its spacing", () => {
  expect(cut().tiles.map((one) => one && drawn(one))).toEqual(["13\n57", undefined, "55\n5."]);
});

test.each([
  [4, "1133\n1133\n5577\n5577"],
  [1, "4"],
])("a tile is scaled to a map's %i pixels, and known again after saving", async (side, expected) => {
  const paint = (document, x) =>
    document.paint({ tool: "place", brush: { kind: "stamp", stamp: stampOf([cut().tiles.slice(0, 2)]) } }, at(x, 0));
  const first = mapOf(side);
  paint(first, 0);
  const document = open(await first.toBytes());
  paint(document, 2);
  expect([document.tiles.value.map(drawn), [...document.map.layers[1]]]).toEqual([[expected], [0, -1, 0]]);
});

test.each([
  [() => readPicture(new Uint8Array(99)), "not a PNG"],
  [() => readPicture(SHEET.subarray(0, 40)), "cannot be read"],
  [() => cutSheet(readPicture(SHEET), { tileWidth: 0, tileHeight: 2 }), "whole number from 1"],
  [() => cutSheet(readPicture(SHEET), { tileWidth: 8, tileHeight: 8 }), "cut this 10 x 4 picture in 0"],
])("bad sheet %# is refused", (work, message) => {
  expect(work).toThrow(message);
});

test("a tile joins the sheet with its frames, in the step that first paints it", () => {
  const document = mapOf(64);
  document.paint({ tool: "stroke", brush: tile("portal") }, at(0, 0));
  document.paint({ tool: "stroke", brush: tile("portal") }, at(1, 0));
  expect([document.tiles.value.length, document.meta.value.animations]).toEqual([3, { 0: [1, 2] }]);
  expect(document.tiles.value[0]).toMatchObject({ name: "portal", type: "passage", z: 5, blocking: true });
  expect(document.elementOf(kit.tiles.get("portal"))).toBe(0);
  document.undo();
  document.undo();
  expect([document.tiles.value, document.meta.value]).toEqual([[], {}]);
});

test("a gesture that paints nothing in the end adds nothing", () => {
  const document = mapOf(64);
  document.paint({ tool: "place", brush: tile("rock") }, at(0, 0), at(9, 9));
  expect([document.tiles.value, document.canUndo.value]).toEqual([[], false]);
});

test("painting with the map's own elements keeps the bytes of its sheet", async () => {
  const document = sketch("r..");
  const { "map.dat": cells, ...rest } = entriesOf(await document.toBytes());
  document.paint({ tool: "stroke", brush: tile("rock") }, at(2, 0));
  const after = entriesOf(await document.toBytes());
  expect(after).toMatchObject(rest);
  expect(after["map.dat"]).not.toBe(cells);
});

test("the kit's groups hold each tile once", () => {
  expect(kit.groups.flatMap(({ tiles }) => tiles.map(({ name }) => name)).sort()).toEqual([...kit.tiles.keys()].sort());
});

test("a tile that can be seen through starts above the ground", () => {
  expect(cut().tiles.map((one) => one?.z)).toEqual([1, undefined, 3]);
});
