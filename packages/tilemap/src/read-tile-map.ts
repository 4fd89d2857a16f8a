import { isLdtk, readLdtk } from "./ldtk/read-ldtk.js";
import type { TileMap } from "./model.js";
import { syntaxOf, textOf } from "./reading/document.js";
import { Reading, type TileMapDiagnostic } from "./reading/reading.js";
import { Refusal } from "./reading/refusal.js";
import type { ReadFile } from "./reading/side-files.js";
import { readTiled } from "./tiled/index.js";
import { kindOf, parseDocument } from "./tiled/parse.js";

/** Where a map is, and how to get the files that it names. */
export interface ReadOptions {
  /** The map's path or URL. It gives a Tiled map its name, and side files are looked for from its folder. */
  readonly path: string;
  /** Gets a tileset, a template or an LDtk level, by its path joined to the map's folder. */
  readonly readFile?: ReadFile;
}

/** What a file holds, and what is wrong with it. */
export interface ReadResult {
  /** A Tiled file's one map, or an LDtk project's levels. None if there is an error. */
  readonly maps: TileMap[];
  readonly diagnostics: TileMapDiagnostic[];
}

function mapsOf(file: Uint8Array | string, reading: Reading): TileMap[] {
  const text = textOf(file, "not-a-map");
  const document = syntaxOf(text) && parseDocument(text, "");
  if (document && isLdtk(document)) return readLdtk(document, reading);
  const kind = document && kindOf(document);
  if (document && kind === "map") return readTiled(document, reading);
  const found =
    kind === "tileset" || kind === "template"
      ? `a Tiled ${kind}`
      : document
        ? "something else"
        : "neither XML nor JSON";
  throw new Refusal("not-a-map", `the file is not a Tiled map or an LDtk project: it is ${found}`);
}

/**
 * Reads a Tiled map or an LDtk project, told apart by their content. Bad input never throws.
 *
 * @example const { maps, diagnostics } = readTileMap(bytes, { path: "levels/cave.tmx", readFile });
 */
export function readTileMap(file: Uint8Array | string, options: ReadOptions): ReadResult {
  if (typeof file !== "string" && !ArrayBuffer.isView(file))
    throw new TypeError("readTileMap takes a file's text, or its bytes as a Uint8Array");
  if (typeof options?.path !== "string") throw new TypeError('readTileMap needs { path }, such as "levels/cave.tmx"');
  const reading = new Reading(options.path, (path) => {
    const bytes = options.readFile?.(path) ?? undefined;
    if (bytes === undefined || ArrayBuffer.isView(bytes)) return bytes;
    throw new TypeError("readFile should give a Uint8Array at once, or undefined for a missing file");
  });
  const maps = reading.attempt(() => mapsOf(file, reading));
  return { maps: maps && !reading.failed ? maps : [], diagnostics: reading.finish() };
}
