import { decodeEggMap, readTiles } from "@gridcade/eggmap";
import { encode } from "fast-png";
import { strToU8, unzipSync } from "fflate";
import { importTiled } from "../index.js";
import { overlay } from "../pictures.js";

/** Every pixel differs from its neighbours, so that a wrong cut or flip shows. */
export function png(width, height, { seed = 0, alpha = (_x, _y) => 255 } = {}) {
  const data = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data.set([x * 19, y * 23, seed * 40 + x * y, alpha(x, y)], 4 * (y * width + x));
  }
  return encode({ width, height, data });
}

export const TILES = { firstgid: 1, name: "land", tilewidth: 4, tileheight: 4, image: "land.png" };
export const layer = (data, more = {}) => ({ type: "tilelayer", name: "a", data, ...more });
export const props = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));

/** A JSON map of 2 x 1 cells over eight tiles, unless `more` says otherwise. */
export function tmj(more = {}) {
  const map = { type: "map", width: 2, height: 1, tilewidth: 4, tileheight: 4 };
  return JSON.stringify({ ...map, tilesets: [TILES], layers: [layer([1, 2])], ...more });
}

export function imported(source, files = {}) {
  const all = { "land.png": png(16, 8), ...files };
  const bytes = (content) => (typeof content === "string" ? strToU8(content) : content);
  const result = importTiled(bytes(source), (path) => (Object.hasOwn(all, path) ? bytes(all[path]) : undefined));
  const said = result.diagnostics.map(({ code, message }) => `${code}: ${message}`).join("\n");
  return { ...result, said, map: result.bytes && decodeEggMap(result.bytes).map };
}

export const entriesOf = (archive) =>
  Object.fromEntries(
    Object.entries(unzipSync(archive)).map(([name, bytes]) => [name, Buffer.from(bytes).toString("hex")]),
  );

/** The Z-indexes that hold something in a cell. */
export const levelsAt = (map, cell) => map.layers.flatMap((cells, z) => (cells[cell] >= 0 ? [z] : []));

/** The whole map as RGBA. */
export function pictureOf(map) {
  const { width, height, tileWidth, tileHeight } = map;
  const tiles = readTiles(map);
  const data = new Uint8Array(4 * width * height * tileWidth * tileHeight);
  for (let cell = 0; cell < width * height; cell++) {
    const pixels = map.layers.reduce(
      (under, cells) => (cells[cell] < 0 ? under : overlay(under, tiles[cells[cell]])),
      new Uint8Array(4 * tileWidth * tileHeight),
    );
    for (let y = 0; y < tileHeight; y++) {
      const at = 4 * tileWidth * ((Math.floor(cell / width) * tileHeight + y) * width + (cell % width));
      data.set(pixels.subarray(4 * y * tileWidth, 4 * (y + 1) * tileWidth), at);
    }
  }
  return data;
}
