import { lstatSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { MAX_TILED_BYTES, sheetNameFor } from "@gridcade/game-egg-hunter/tiled";
import { readSideFile } from "../files/read-file.js";

export function sideFileBytes(path: string): Uint8Array | undefined {
  const bytes = readSideFile(path, MAX_TILED_BYTES);
  return bytes instanceof Uint8Array ? bytes : undefined;
}

function isTaken(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

/** Where a map's image goes. Another map may use any image that is there, so none is ever replaced. */
export function placeForSheet(map: string, sheet: Uint8Array): { path: string; isThere: boolean } {
  for (let attempt = 1; ; attempt++) {
    const path = join(dirname(map), sheetNameFor(basename(map).replace(/\.[^.]*$/, ""), attempt));
    if (!isTaken(path)) return { path, isThere: false };
    const held = sideFileBytes(path);
    if (held && Buffer.compare(held, sheet) === 0) return { path, isThere: true };
  }
}
