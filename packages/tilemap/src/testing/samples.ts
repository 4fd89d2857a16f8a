import { readdirSync, readFileSync } from "node:fs";
import { encode } from "fast-png";
import { readTileMap } from "../index.js";

/** Each pixel has a colour of its own. */
export function png(width, height, seed = 0) {
  const data = Uint8Array.from({ length: 3 * width * height }, (_, at) => (at * 37 + seed * 91 + (at >> 5) * 13) % 251);
  return encode({ width, height, channels: 3, data });
}

const FOLDER = new URL("cave/", import.meta.url);
/** A map with one of everything. Its tileset is no `.tsx`, which tools would take for TypeScript. */
export const CAVE = {
  ...Object.fromEntries(readdirSync(FOLDER).map((name) => [name, readFileSync(new URL(name, FOLDER))])),
  "art/rock.png": png(40, 20),
  "art/torch.png": png(6, 12, 1),
  "art/sky.png": png(10, 6, 2),
};

export const TILES = {
  firstgid: 1,
  name: "land",
  tilewidth: 4,
  tileheight: 4,
  image: "land.png",
  imagewidth: 16,
  imageheight: 8,
};
export const layer = (data, more = {}) => ({ type: "tilelayer", name: "a", data, ...more });
export const objects = (list, more = {}) => ({ type: "objectgroup", name: "o", objects: list, ...more });
export const props = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));

export function tmj(more = {}) {
  const size = { width: 2, height: 1, tilewidth: 4, tileheight: 4 };
  return JSON.stringify({ type: "map", ...size, tilesets: [TILES], layers: [layer([1, 2])], ...more }, undefined, 1);
}

/** `said` has a line for each diagnostic. */
export function read(source, files = {}, path = "map.tmj") {
  const readFile = (name) => (Object.hasOwn(files, name) ? Buffer.from(files[name]) : undefined);
  const { maps, diagnostics } = readTileMap(source, { path, readFile });
  const said = diagnostics.map(({ file, line, column, code, message }) =>
    [[file, line, column].filter(Boolean).join(":"), `${code}:`, message].join(" "),
  );
  return { map: maps[0], diagnostics, said: said.join("\n") };
}

export function mapOf(more = {}, files = {}) {
  const { map, said } = read(tmj(more), files);
  if (!map) throw new Error(said);
  return map;
}

export const cave = () => read(CAVE["cave.tmx"], CAVE, "cave.tmx").map;

/** A Zstandard frame of these blocks, each a type, a size and its bytes. */
export function zstdFrame(blocks) {
  const parts = blocks.map(([type, size, bytes], at) => {
    const header = (size << 3) | (type << 1) | Number(at === blocks.length - 1);
    return Buffer.from([header, header >> 8, header >> 16, ...bytes]);
  });
  return Buffer.concat([Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0x38), ...parts]);
}

export const zstdOf = (bytes) => zstdFrame([[0, bytes.length, bytes]]);
