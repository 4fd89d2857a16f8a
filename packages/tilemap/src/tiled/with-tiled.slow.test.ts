import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { decode } from "fast-png";
import { describe, expect, onTestFinished, test } from "vitest";
import { findOrInstallTiled } from "../../../../scripts/find-tiled.js";
import { readTileMapFile } from "../node/index.js";
import { marksOf } from "../testing/marks.js";
import { CAVE, cave, layer, objects, png, TILES, tmj, zstdOf } from "../testing/samples.js";

const tiled = findOrInstallTiled();

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "gridcade-tilemap-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "art"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

function saved(folder, from, format, ...flags) {
  tiled("tiled", ["--export-map", format === "tmj" ? "json" : format, ...flags, from, `cave.saved.${format}`], folder);
  const { maps, diagnostics } = readTileMapFile(join(folder, `cave.saved.${format}`));
  expect(diagnostics).toEqual([]);
  return { map: { ...maps[0], name: "cave" }, text: readFileSync(join(folder, `cave.saved.${format}`), "utf8") };
}

const CELL = Buffer.alloc(4);
/** Each with an empty cell in it, and a sign of it in what Tiled writes. */
const ENCODINGS = {
  XML: ["<data><tile/>", "<tile gid"],
  CSV: ['<data encoding="csv">0', "csv"],
  base64: [`<data encoding="base64">${CELL.toString("base64")}`, "base64"],
  ...Object.fromEntries(
    Object.entries({ zlib: deflateSync(CELL), gzip: gzipSync(CELL), zstd: zstdOf(CELL) }).map(([name, bytes]) => [
      name,
      [`<data encoding="base64" compression="${name}">${bytes.toString("base64")}`, name],
    ]),
  ),
};

/** Tiled saves all of a map in the encoding of the last layer that it read. */
const inEncoding = (text, name) =>
  String(text).replace("</map>", `<layer name="last" width="1" height="1">${ENCODINGS[name][0]}</data></layer></map>`);

describe.skipIf(!tiled)("saved by Tiled", () => {
  test.each(Object.keys(ENCODINGS))("in %s, a map reads the same from either format", (name) => {
    const folder = folderWith({ ...CAVE, "in.tmx": inEncoding(CAVE["cave.tmx"], name) });
    for (const format of ["tmx", "tmj"]) {
      const { map, text } = saved(folder, "in.tmx", format);
      if (format === "tmx" || !/XML|CSV/.test(name)) expect(text).toContain(ENCODINGS[name][1]);
      expect({ ...map, layers: map.layers.slice(0, -1) }).toEqual(cave());
    }
  });

  test.each(["tmx", "tmj"])("with its tilesets embedded and its templates detached, as %s too", (format) => {
    const { map } = saved(folderWith(CAVE), "cave.tmx", format, "--embed-tilesets", "--detach-templates");
    // With these flags, Tiled 1.8 forgets that the first layer's image repeats.
    expect({ ...map, layers: map.layers.with(0, { ...map.layers[0], repeatX: true }) }).toEqual(cave());
  });

  test("a large infinite map reads the same from Zstandard as from CSV", () => {
    const gidAt = (at) => (at % 97 < 40 ? 1 : 1 + (((at * at) >> 3) % 8) + (at % 13 === 0 ? 0x80000000 : 0));
    const csv = Array.from({ length: 64 * 48 }, (_, at) => gidAt(at)).join();
    const text = `<map width="1" height="1" tilewidth="8" tileheight="8" infinite="1" orientation="orthogonal">
      <tileset firstgid="1" source="rock.xml"/><layer name="a" width="1" height="1"><data encoding="csv">
      <chunk x="-32" y="-16" width="64" height="48">${csv}</chunk></data></layer></map>`;
    const folder = folderWith({ ...CAVE, "in.tmx": inEncoding(text, "zstd") });
    for (const format of ["tmx", "tmj"]) {
      const { map, text: written } = saved(folder, "in.tmx", format);
      expect(written).toContain("zstd");
      expect([map.worldX, map.layers[0].cells.join()]).toEqual([-256, csv]);
    }
  });
});

/** The colour of the last mark over a pixel's centre. */
function colorAt(marks, images, x, y) {
  for (const { box, frame, rotation = 0, flip, flipY, flipDiagonal } of marks.toReversed()) {
    const [across, down] = [x + 0.5 - box[0] - box[2] / 2, y + 0.5 - box[1] - box[3] / 2];
    const [sin, cos] = [Math.sin(rotation), Math.cos(rotation)];
    const u = ((cos * across + sin * down) / box[2]) * (flip ? -1 : 1);
    const v = ((cos * down - sin * across) / box[3]) * (flipY ? -1 : 1);
    if (Math.abs(u) > 0.5 || Math.abs(v) > 0.5) continue;
    const [column, row] = (flipDiagonal ? [v, u] : [u, v]).map((share) => share + 0.5);
    const { width, data } = images[frame.image];
    const at = 3 * (width * Math.floor(frame.y + row * frame.height) + Math.floor(frame.x + column * frame.width));
    return [...data.subarray(at, at + 3), 255];
  }
  return [0, 0, 0, 0];
}

const IMAGES = { "land.png": png(16, 8), "tree.png": png(6, 10, 1) };
const TREE = { firstgid: 9, name: "tree", tilewidth: 6, tileheight: 10, tiles: [{ id: 0, image: "tree.png" }] };
const SHOWN = { visible: true, opacity: 1, x: 0, y: 0 };
const flipsOf = (gid) => Array.from({ length: 64 }, (_, at) => (at % 3 ? 0 : gid + (at % 8) * 0x20000000));
const cells = (data, more) => layer(data, { ...SHOWN, width: 8, height: 8, ...more });
const standing = [
  { gid: 9, x: 8, y: 14, width: 6, height: 10 },
  { gid: 0x80000009, x: 10, y: 12, width: 12, height: 20 },
  { gid: 0x40000009, x: 16, y: 20, width: 6, height: 10, rotation: 90 },
  { gid: 9, x: 12, y: 18, width: 12, height: 10, rotation: 180 },
].map((object) => ({ visible: true, ...object }));

test
  .skipIf(!tiled)
  .each([
    ["flips", { layers: [cells(flipsOf(2))] }],
    ...["right-down", "right-up", "left-down", "left-up"].map((renderorder) => [
      `large flipped tiles, ${renderorder}`,
      { renderorder, layers: [cells(flipsOf(9))] },
    ]),
    ["a tileset's offset", { tilesets: [{ ...TREE, tileoffset: { x: 3, y: -2 } }], layers: [cells(flipsOf(9))] }],
    [
      "margin and spacing",
      { tilesets: [{ ...TILES, tilewidth: 3, tileheight: 2, margin: 1, spacing: 2 }], layers: [cells(flipsOf(5))] },
    ],
    ...["topdown", "index"].map((draworder) => [
      `objects, ${draworder}`,
      { layers: [objects(standing, { ...SHOWN, draworder })] },
    ]),
    ...["center", "topright"].map((objectalignment) => [
      `objects aligned ${objectalignment}, with an offset`,
      { tilesets: [{ ...TREE, objectalignment, tileoffset: { x: 1, y: 2 } }], layers: [objects(standing, SHOWN)] },
    ]),
  ])("tmxrasterizer draws %s as we do", (_, more) => {
  const source = tmj({ orientation: "orthogonal", width: 8, height: 8, tilesets: [TILES, TREE], ...more });
  const folder = folderWith({ ...IMAGES, "a.tmj": source });
  tiled("tmxrasterizer", ["--no-smoothing", "a.tmj", "a.png"], folder);
  const theirs = decode(readFileSync(join(folder, "a.png")));
  const marks = marksOf(readTileMapFile(join(folder, "a.tmj")).maps[0]);
  const images = Object.fromEntries(Object.entries(IMAGES).map(([name, bytes]) => [name, decode(bytes)]));
  const ours = Array.from({ length: 32 * 32 }, (_, at) => colorAt(marks, images, at % 32, at >> 5));
  expect([theirs.width, theirs.height, marks.length > 0]).toEqual([32, 32, true]);
  expect(ours.filter((color, at) => color.join() !== theirs.data.subarray(4 * at, 4 * at + 4).join()).length).toBe(0);
});
