import { filesIn, type ProjectFile, readJson, refuseClashes } from "./folder.js";
import type { Layout } from "./layout.js";

/** A tile map, which its own plugin reads; or JSON, with its `data`. */
export interface LevelFile extends ProjectFile {
  readonly data?: unknown;
}

const TILE_MAP = /\.(?:tmx|tmj|ldtk)$/i;

function jsonLevel(file: ProjectFile): LevelFile[] {
  const data = readJson(file);
  const { type, format, tiledversion, object, __header__: header } = Object(data);
  const extension = type === "map" && tiledversion ? "tmj" : header?.fileType === "LDtk Project JSON" && "ldtk";
  if (extension) throw new Error(`${file.shown} is a tile map: rename it to end in .${extension}`);
  const isPartOfMap = tiledversion || (type === "template" && object);
  return isPartOfMap || format === "gridcade-replay" ? [] : [{ ...file, data }];
}

export function findLevels(layout: Layout): LevelFile[] {
  const files = filesIn(layout, "levels");
  // LDtk keeps its backups and exports in a folder that is named after the project.
  const ldtkFolders = files.filter(({ path }) => /\.ldtk$/i.test(path)).map(({ name }) => `${name}/`);
  const levels = files
    .filter(({ name }) => !ldtkFolders.some((folder) => name.startsWith(folder)))
    .flatMap((file) => (TILE_MAP.test(file.path) ? file : /\.json$/i.test(file.path) ? jsonLevel(file) : []));
  refuseClashes(
    "level",
    levels.map((file) => [file.name, file]),
  );
  return levels;
}
