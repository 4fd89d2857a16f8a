import { decodeTdl, type Level, parseTdl } from "@gridcade/tdl-parser";
import { MAX_SOURCE_BYTES } from "@gridcade/tdl-parser/internal";
import type { LevelInput } from "../files/level-inputs.js";
import type { FileReport } from "../reports/file-report.js";

/**
 * A level to play or draw, or the errors for which there is none. Warnings are left to `validate`: none stops a level
 * from being played, and on a long road they take much memory to find.
 */
export function readLevel({
  path,
  read,
}: Pick<LevelInput, "path" | "read">): { level: Level; bytes: Uint8Array } | FileReport {
  const bytes = read(MAX_SOURCE_BYTES);
  if (!(bytes instanceof Uint8Array)) return { path, diagnostics: [bytes] };
  const { level, diagnostics } = parseTdl(bytes);
  if (level) return { level, bytes };
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const quotable = errors.some(({ code }) => code !== "not-text" && code !== "file-too-large");
  return { path, diagnostics: errors, source: quotable ? decodeTdl(bytes) : undefined };
}
