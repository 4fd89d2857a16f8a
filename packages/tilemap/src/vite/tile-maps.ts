import { dirname, resolve } from "node:path";
import { type Imported, importPlugin } from "@gridcade/vite-import";
import { checkPictures, picturePathsOf } from "../node/check-pictures.js";
import { findFile } from "../node/find-file.js";
import { readTileMapFile } from "../node/read-tile-map-file.js";
import { moduleOf } from "./map-module.js";

function read(file: string): Imported {
  const { maps, files, missing, ...found } = readTileMapFile(file);
  const diagnostics = [...found.diagnostics, ...checkPictures(maps, file, files)];
  const pictures = picturePathsOf(maps)
    .map((path) => resolve(dirname(file), path))
    .map((path) => findFile(path) ?? path);
  const sideFiles = [...files.slice(1), ...missing, ...pictures];
  const failed = diagnostics.some(({ severity }) => severity === "error");
  return { ...(!failed && moduleOf(maps, dirname(file))), diagnostics, sideFiles };
}

// Vite's own `Plugin` type would bring Node's globals into each page that takes its types from here.
/**
 * A Vite plugin for `.tmx`, `.tmj` and `.ldtk` files. They are read when the page is built, so it holds no parser.
 *
 * @example import map, { maps, atlases } from "./cave.tmx";
 */
export function tileMaps(): { name: string } {
  return importPlugin({ name: "gridcade:tile-maps", extensions: ["tmx", "tmj", "ldtk"], read });
}
