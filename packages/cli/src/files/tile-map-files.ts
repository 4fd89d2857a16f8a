// Which files are Tiled's or LDtk's. It loads no reader, so that a run on other levels starts as soon as ever.
import { basename } from "node:path";
import { readFile } from "./read-file.js";

const TILED_MAP = /\.tm[xj]$/i;
const MOST_JSON_BYTES = 64 * 1024 * 1024;

export const isTileMapName = (path: string): boolean => TILED_MAP.test(path) || /\.ldtk$/i.test(path);

/** As ASCII, whichever Unicode encoding it has. */
function lettersOf(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
    .toString("latin1")
    .replace(/[\0\x80-\xff]/g, "");
}

/** XML or a JSON object, as no `.tdl` starts. */
export const startsAsMarkup = (bytes: Uint8Array): boolean =>
  /^\s*(?:<\?xml|<map\b|\{\s*")/.test(lettersOf(bytes.subarray(0, 200)));

/** What a `.json` file is to Tiled, which also saves under that extension. */
function tiledKindOf(path: string): "map" | "part" | undefined {
  const bytes = /\.json$/i.test(path) && readFile(path, MOST_JSON_BYTES, false);
  const text = bytes instanceof Uint8Array ? lettersOf(bytes) : "";
  if (!/"(?:tilewidth|template)"/.test(text)) return undefined;
  try {
    const { type, object, tilewidth, tilecount, layers, orientation } = JSON.parse(text);
    if (tilewidth && layers && orientation) return "map";
    const isTileset = tilewidth !== undefined && !layers && (type === "tileset" || tilecount !== undefined);
    return isTileset || (type === "template" && object) ? "part" : undefined;
  } catch {
    return undefined;
  }
}

export const holdsTileMap = (path: string): boolean => isTileMapName(path) || tiledKindOf(path) === "map";

/** A tileset, a template, or a level of an LDtk project. */
export const isSideFile = (path: string): boolean =>
  /\.(?:ts[xj]|t[xj]|ldtkl)$/i.test(path) || tiledKindOf(path) === "part";

/**
 * Without each Tiled map that another of these files is made from, as `island.ehm` is from `island.tmx`. It is the
 * same level, and the game plays the other file. `made` matches that one's extension.
 */
export function withoutSources(paths: string[], made: RegExp | undefined): string[] {
  if (!made) return paths;
  const stemOf = (path: string): string =>
    basename(path)
      .replace(/\.\w+$/, "")
      .toLowerCase();
  const stems = new Set(paths.filter((path) => made.test(path)).map(stemOf));
  const kept = paths.filter((path) => !TILED_MAP.test(path) || !stems.has(stemOf(path)));
  const count = paths.length - kept.length;
  if (count > 0) {
    const which = count === 1 ? "1 Tiled map is" : `${count} Tiled maps are`;
    process.stderr.write(`gridcade: ${which} passed over as the source of a level of the same name\n`);
  }
  return kept;
}
