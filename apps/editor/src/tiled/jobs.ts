import { decodeEggMap } from "@gridcade/eggmap";
import {
  exportTiled,
  type Imported,
  importTiled,
  MAX_TILED_BYTES,
  sheetNameFor,
  type TiledFormat,
} from "@gridcade/game-egg-hunter/tiled";
import { zipSync } from "fflate";
import { isTiledMap, type PickedFile, sideFilesOf, unzip } from "./bundle.js";
import { isNative, isSideFile } from "./file-types.js";

export interface Converted extends Imported {
  readonly path: string;
}

export interface Conversion {
  readonly maps: readonly Converted[];
  /** The indexes of the files that are no part of any of those maps. */
  readonly others: readonly number[];
}

function failure(path: string, error: unknown): Converted {
  const message = `the file could not be read: ${(error as Error).message}`;
  return { path, missing: [], diagnostics: [{ severity: "error", code: "unreadable", message }] };
}

async function contentOf(file: File): Promise<PickedFile[]> {
  const bytes = new Uint8Array(await file.slice(0, MAX_TILED_BYTES + 1).arrayBuffer());
  if (!/\.zip$/i.test(file.name)) return [{ path: file.name, bytes }];
  if (bytes.length > MAX_TILED_BYTES) throw new Error("it is larger than the limit of 128 MiB");
  return unzip(bytes);
}

async function importAll(files: readonly File[]): Promise<Conversion> {
  const maps: Converted[] = [];
  const read = new Map<File, PickedFile[]>();
  for (const file of files) {
    if (isNative(file.name)) continue;
    try {
      const content = await contentOf(file);
      // An .ehm under another name.
      if (content.some(isTiledMap) || !content.some(({ path }) => /(?:^|\/)map\.dat$/i.test(path)))
        read.set(file, content);
    } catch (error) {
      maps.push(failure(file.name, error));
    }
  }
  const loose = [...read.values()].flat();
  for (const map of loose.filter(isTiledMap)) {
    try {
      maps.push({ path: map.path, ...importTiled(map.bytes, sideFilesOf(map, loose)) });
    } catch (error) {
      maps.push(failure(map.path, error));
    }
  }
  const isPart = (file: File): boolean =>
    maps.some(({ path }) => path === file.name) ||
    (read.get(file) ?? []).some((each) => isTiledMap(each) || (maps.length > 0 && isSideFile(each.path)));
  return { maps, others: [...files.keys()].filter((index) => !isPart(files[index] as File)) };
}

function exportZip(stem: string, file: Uint8Array, format: TiledFormat): Uint8Array {
  const { map, diagnostics: faults } = decodeEggMap(file);
  const sheetName = sheetNameFor(stem);
  const { bytes, diagnostics } = map ? exportTiled(map, format, sheetName) : { bytes: undefined, diagnostics: faults };
  if (!map || !bytes) throw new Error(diagnostics[0]?.message);
  return zipSync({ [`${stem}.${format}`]: bytes, [sheetName]: [map.sheet, { level: 0 }] });
}

export const jobs = { importAll, exportZip };
