import { checkLevel } from "@gridcade/game-tower-defense/check";
import { MAX_SOURCE_BYTES } from "@gridcade/tdl-parser";
import type { CheckedFile } from "../check-file.js";
import { hasMusic } from "../files/music-folder.js";
import { readFile } from "../files/read-file.js";
import { describeLevel, summarizeLevel } from "./describe-level.js";

export function check(path: string): CheckedFile {
  const bytes = readFile(path, MAX_SOURCE_BYTES);
  if (!(bytes instanceof Uint8Array)) return { path, diagnostics: [bytes] };
  const { level, diagnostics, source } = checkLevel(bytes, { hasMusic: (music) => hasMusic(path, music) });
  const inspection = level && { summary: () => summarizeLevel(level), text: () => describeLevel(path, level) };
  return { path, diagnostics, source, inspection };
}
