import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decodeEggMap, encodeEggMap } from "@gridcade/eggmap";
import { decode, encode } from "fast-png";
import { expect, onTestFinished, test } from "vitest";
import { findOrInstallTiled } from "../../../../scripts/find-tiled.js";
import { exportTiled } from "./index.js";
import { SAMPLES } from "./testing/odd-maps.js";
import { entriesOf, imported, layer, pictureOf, png, TILES, tmj } from "./testing/samples.js";

const tiled = findOrInstallTiled();

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "gridcade-tiled-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

test.skipIf(!tiled).each(SAMPLES)("$name comes back after Tiled has saved each format as the other", ({ bytes }) => {
  const { map } = decodeEggMap(bytes);
  const sheet = { "sheet.png": map.sheet };
  for (const [from, to] of [
    ["tmx", "tmj"],
    ["tmj", "tmx"],
  ]) {
    const folder = folderWith({ ...sheet, [`ours.${from}`]: exportTiled(map, from, "sheet.png").bytes });
    tiled("tiled", ["--export-map", to === "tmj" ? "json" : to, `ours.${from}`, `saved.${to}`], folder);
    const back = imported(readFileSync(join(folder, `saved.${to}`)), sheet);
    expect(back.said).toBe("");
    expect(entriesOf(back.bytes)).toEqual(entriesOf(encodeEggMap(map)));
  }
});

const holes = { alpha: (x, y) => [255, 0, 128][(x + y) % 3] };
const FILES = {
  "land.png": png(16, 8),
  "holes.png": png(16, 8, { seed: 1, ...holes }),
  "spaced.png": png(18, 13, { seed: 2 }),
  "tree.png": png(7, 10, { seed: 3, ...holes }),
  "pebble.png": png(3, 2, { seed: 4 }),
  "grey.png": encode({ width: 4, height: 4, channels: 1, data: Uint8Array.from({ length: 16 }, (_, at) => at * 16) }),
  "deep.png": encode({
    width: 4,
    height: 4,
    channels: 3,
    depth: 16,
    data: Uint16Array.from({ length: 48 }, (_, at) => at * 1285),
  }),
  "indexed.png": encode({
    width: 4,
    height: 4,
    channels: 1,
    data: Uint8Array.from({ length: 16 }, (_, at) => at % 3),
    palette: [
      [255, 0, 255],
      [9, 99, 9],
      [0, 0, 200],
    ],
  }),
};
const sheet = (firstgid, image, more = {}) => ({ ...TILES, firstgid, name: image, image, ...more });
const flips = (gid) => Array.from({ length: 8 }, (_, bits) => gid + bits * 2 ** 29);
const object = (gid, x, y) => ({ gid, x, y, width: 4, height: 4, visible: true });
const collection = {
  firstgid: 9,
  name: "c",
  tilewidth: 7,
  tileheight: 10,
  tiles: [
    { id: 0, image: "tree.png" },
    { id: 5, image: "pebble.png" },
  ],
};
const PICTURES = {
  "all eight flips": { layers: [flips(6)] },
  "margin and spacing": {
    tilesets: [sheet(1, "spaced.png", { margin: 2, spacing: 1 })],
    layers: [[1, 2, 3, 4, 5, 6, 0, 1]],
  },
  "kinds of PNG, and a colour key": {
    tilesets: [
      TILES,
      sheet(9, "grey.png"),
      sheet(10, "deep.png"),
      sheet(11, "indexed.png", { transparentcolor: "#ff00ff" }),
    ],
    layers: [
      [1, 2, 3, 4, 5, 6, 7, 8],
      [9, 10, 11, 11, 0, 0, 0, 0],
    ],
  },
  "a collection of other sizes, flipped": {
    tilesets: [TILES, collection],
    height: 4,
    layers: [
      Array(32).fill(1),
      [...Array(8).fill(0), ...flips(14), ...Array(8).fill(0), ...flips(9).slice(0, 6), 0, 0],
    ],
  },
  "fourteen layers": {
    tilesets: [sheet(1, "holes.png")],
    layers: Array.from({ length: 14 }, (_, z) => Array.from({ length: 8 }, (_, x) => (x * 3 + z) % 9)),
  },
  "tile objects": { layers: [Array(8).fill(1)], objects: [object(2, 4, 4), object(0x80000003, 12, 4)] },
};

test.skipIf(!tiled).each(Object.entries(PICTURES))("%s: the import looks as Tiled draws it", (_, given) => {
  const { layers, objects = [], height = 1, ...more } = given;
  const shown = { opacity: 1, visible: true, width: 8, height };
  const all = [...layers.map((data) => layer(data, shown)), { type: "objectgroup", objects, ...shown }];
  const source = tmj({ orientation: "orthogonal", width: 8, height, layers: all, ...more });
  const folder = folderWith({ ...FILES, "a.json": source });
  tiled("tiled", ["--export-map", "tmx", "a.json", "a.tmx"], folder);
  tiled("tmxrasterizer", ["--no-smoothing", "a.tmx", "a.png"], folder);
  const theirs = decode(readFileSync(join(folder, "a.png"))).data;
  for (const file of [source, readFileSync(join(folder, "a.tmx"))]) {
    const ours = pictureOf(imported(file, FILES).map);
    expect(ours.length).toBe(theirs.length);
    expect(Math.max(...ours.map((byte, at) => Math.abs(byte - theirs[at])))).toBeLessThanOrEqual(3);
  }
});
