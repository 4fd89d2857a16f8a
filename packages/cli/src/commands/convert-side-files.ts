import { lstatSync, readdirSync, type Stats, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { MAX_TILED_BYTES, sheetNameFor } from "@gridcade/game-egg-hunter/tiled";
import { readSideFile } from "../files/read-file.js";

function statOf(path: string, stat: (path: string) => Stats = statSync): Stats | undefined {
  try {
    return stat(path);
  } catch {
    return undefined;
  }
}

/** A map made on Windows or macOS may spell a name in other capitals, or compose its accents otherwise. */
function onDisk(path: string): string | undefined {
  if (statOf(path)) return path;
  const folder = dirname(path) === path ? undefined : onDisk(dirname(path));
  const plain = (name: string): string => name.normalize("NFC").toLowerCase();
  try {
    const name = folder && readdirSync(folder).find((each) => plain(each) === plain(basename(path)));
    return name && join(folder, name);
  } catch {
    return undefined;
  }
}

/** Only a plain file: a map could name a pipe or a device, which would never end. */
export function findSideFile(map: string, path: string): string | undefined {
  const found = path.length > 4096 ? undefined : onDisk(resolve(dirname(map), path));
  return found && statOf(found)?.isFile() ? found : undefined;
}

export function sideFileBytes(path: string): Uint8Array | undefined {
  const bytes = readSideFile(path, MAX_TILED_BYTES);
  return bytes instanceof Uint8Array ? bytes : undefined;
}

/** Where a map's image goes. Another map may use any image that is there, so none is ever replaced. */
export function placeForSheet(map: string, sheet: Uint8Array): { path: string; isThere: boolean } {
  for (let attempt = 1; ; attempt++) {
    const path = join(dirname(map), sheetNameFor(basename(map).replace(/\.[^.]*$/, ""), attempt));
    if (!statOf(path, lstatSync)) return { path, isThere: false };
    const held = sideFileBytes(path);
    if (held && Buffer.compare(held, sheet) === 0) return { path, isThere: true };
  }
}
