import { createHash } from "node:crypto";
import { decodeEggMap } from "@gridcade/eggmap";
import { drawings } from "@gridcade/game-egg-hunter/art";
import { buildKit, buildMaps, mapSources } from "@gridcade/game-egg-hunter/maps";
import { unzipSync } from "fflate";
import { localWorker } from "../../../workers/testing/local-worker.js";
import { jobs } from "../background/jobs.js";
import { openMap, readKit } from "../index.js";

/** Stands in for the art: a flat colour of its own for each frame. */
export function paint(drawing) {
  return drawings[drawing].map((_, frame) => {
    const colour = createHash("md5").update(`${drawing} ${frame}`).digest().readUInt32LE() | 0xff000000;
    return new Uint8Array(new Uint32Array(64 * 64).fill(colour).buffer);
  });
}

export const kit = readKit(buildKit(paint));

export const spawn = () => localWorker(jobs);
export const open = (bytes, worker = spawn) => openMap(decodeEggMap(bytes).map, kit, worker);
export const at = (x, y) => ({ x, y });
export const tile = (name) => ({ kind: "tile", tile: kit.tiles.get(name) });
export const terrain = (name, erase = false) => ({ kind: "terrain", terrain: name, erase });
export const stamp = (name) => ({ kind: "stamp", stamp: kit.stamps.find((one) => one.name === name).stamp });
export const picture = (text) => text.trim().split(/\s+/).join("\n");

/** A map in the signs of the game's own, laid by the game's own builder. */
export function fileOf(text) {
  return buildMaps([{ ...mapSources[0], picture: text, meta: {} }], paint)[mapSources[0].file];
}

export const sketch = (text) => open(fileOf(text));

const SIGNS = Object.entries({
  "~": /^sea(-calm)?$/,
  ".": /^meadow/,
  ",": /^dune/,
  w: /^pond/,
  ":": /^trail/,
  "-": /^pier-h/,
  "!": /^pier-v/,
  "=": /^rail/,
  "#": /^fence/,
  r: /^rock/,
  b: /^berry/,
  T: /^oak-base/,
  t: /^oak-top/,
  C: /^cottage-sw/,
  c: /^cottage-se/,
  "/": /^cottage-nw/,
  ")": /^cottage-ne/,
  "@": /^player/,
  d: /^duck/,
  e: /^egg/,
  N: /^incubator/,
  O: /^burrow/,
  B: /^boat/,
});

export function rowsOf({ width, height }, signAt, gap = "") {
  const row = (y) => Array.from({ length: width }, (_, x) => signAt(y * width + x)).join(gap);
  return Array.from({ length: height }, (_, y) => row(y)).join("\n");
}

/** The topmost tile of each cell, but for litter; `_` where there is none. */
export function look(document) {
  const signs = document.tiles.value.map(({ name }) => SIGNS.find(([, names]) => names.test(name))?.[0]);
  const signAt = (cell) => document.map.layers.map((layer) => signs[layer[cell]]).findLast(Boolean) ?? "_";
  return rowsOf(document.map, signAt);
}

/** The very pieces of each cell, but for litter and the variants of the sea. */
export function pieces(document) {
  const names = document.tiles.value.map(({ name }) => /^(meadow|pond|trail|rail|fence)-\d+|^pier.*/.exec(name)?.[0]);
  return rowsOf(document.map, (cell) => document.map.layers.flatMap((layer) => names[layer[cell]] ?? []).join(), " | ");
}

/** A hash of each entry of a file. */
export function entriesOf(bytes) {
  const hashOf = (content) => createHash("md5").update(content).digest("hex");
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, content]) => [name, hashOf(content)]));
}
