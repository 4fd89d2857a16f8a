import { readFileSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve } from "node:path";
import { printable } from "@gridcade/diagnostics";
import { decodeText } from "@gridcade/text-codec";
import type { TileMap } from "../model.js";
import { locate } from "../reading/locate.js";
import { type Place, placeAtOffset } from "../reading/place.js";
import type { TileMapDiagnostic } from "../reading/reading.js";
import { quoted } from "../reading/refusal.js";
import { findFile } from "./find-file.js";

const MAX_DIAGNOSTICS = 100;
const SHOWN_BY_BROWSERS = /\.(?:a?png|jpe?g|jfif|gif|webp|avif|bmp|svg)$/i;
/** The attribute or member of Tiled or LDtk that names a picture. */
const NAMING = /(?<=\bsource=|"(?:image|relPath|bgRelPath)"\s{0,9}:\s{0,9})"([^"\r\n]*)"/g;

/** Each picture of these maps once, by its path from their folder. */
export function picturePathsOf(maps: readonly TileMap[]): string[] {
  const owners = maps.flatMap(({ tilesets, layers }) => [
    ...tilesets.flatMap((tileset) => [tileset, ...Object.values(tileset.tiles)]),
    ...layers.filter((layer) => layer.kind === "image"),
  ]);
  return [...new Set(owners.flatMap(({ image }) => image?.path ?? []))];
}

/** The model keeps no lines, so the files are searched for where they name each picture. */
function placesOf(
  pictures: ReadonlySet<string>,
  mapFile: string,
  files: readonly string[],
  bytesOf: (file: string) => Uint8Array,
): Map<string, Place> {
  const places = new Map<string, Place>();
  for (const file of files) {
    if (places.size === pictures.size) break;
    const { text } = decodeText(bytesOf(file));
    const folder = dirname(/\.ldtkl$/i.test(file) ? mapFile : file);
    for (const { 1: named = "", index } of text.matchAll(NAMING)) {
      const picture = resolve(folder, named.replace(/\\+\/?/g, "/"));
      if (pictures.has(picture) && !places.has(picture)) places.set(picture, placeAtOffset(file, text, index));
    }
  }
  return places;
}

/** What would keep a page from showing the pictures of the maps at `path`, which were read from `files`. */
export function checkPictures(
  maps: readonly TileMap[],
  path: string,
  files: readonly string[],
  bytesOf: (file: string) => Uint8Array = readFileSync,
): TileMapDiagnostic[] {
  const faults = picturePathsOf(maps)
    .map((name) => ({ name, picture: resolve(dirname(path), name) }))
    .map((one) => ({ ...one, isMissing: !findFile(one.picture) }))
    .filter(({ name, isMissing }) => isMissing || !SHOWN_BY_BROWSERS.test(name))
    .sort((a, b) => Number(b.isMissing) - Number(a.isMissing))
    .slice(0, MAX_DIAGNOSTICS);
  const places = placesOf(new Set(faults.map(({ picture }) => picture)), path, files, bytesOf);
  const ranges = locate([...places.values()]);
  return faults.map(({ name, picture, isMissing }) => {
    const place = places.get(picture);
    const named = place?.source.path ?? resolve(path);
    const file = named === resolve(path) ? path : isAbsolute(path) ? named : relative(".", named);
    const where = { file, ...(place && ranges.get(place)) };
    const what = `the picture ${printable(quoted(name))}`;
    if (isMissing) return { severity: "error", code: "missing-picture", message: `${what} is missing`, ...where };
    const hint = "export it as a PNG, and choose that in the editor";
    return {
      severity: "warning",
      code: "picture-format",
      message: `${what} is of a kind that browsers do not show`,
      hint,
      ...where,
    };
  });
}
