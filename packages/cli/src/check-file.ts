import { checkLevel } from "@gridcade/game-tower-defense/check";
import { type Level, MAX_SOURCE_BYTES } from "@gridcade/tdl-parser";
import { hasMusic } from "./files/music-folder.js";
import { readFile } from "./files/read-file.js";
import type { FileReport } from "./reports/file-report.js";

export function checkFile(path: string): FileReport & { readonly level?: Level } {
  const bytes = readFile(path, MAX_SOURCE_BYTES);
  if (!(bytes instanceof Uint8Array)) return { path, diagnostics: [bytes] };
  return { path, ...checkLevel(bytes, { hasMusic: (music) => hasMusic(path, music) }) };
}
