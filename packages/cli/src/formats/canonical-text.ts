import type { Diagnostic } from "@gridcade/diagnostics";
import { formatTdl, parseTdl } from "@gridcade/tdl-parser";
import { MAX_SOURCE_BYTES, outlineTdl } from "@gridcade/tdl-parser/internal";

const OUTGROWN: Diagnostic = {
  severity: "error",
  code: "file-too-large",
  message: "in canonical form the level would pass the limit of 8 MiB",
};

/** A level's canonical text; or the errors for which it has none. `portable` leaves the fields alone in it. */
export function canonicalText(source: Uint8Array | string, portable = false): string | Diagnostic[] {
  const { level, diagnostics } = parseTdl(source);
  if (!level) return diagnostics.filter(({ severity }) => severity === "error");
  const whole = formatTdl(level, { source });
  const lines = portable
    ? outlineTdl(whole).fields.map(({ key, value }) => `${whole.slice(key.start, value.end)}\n`)
    : [whole];
  const text = lines.join("");
  // Plain decimals and UTF-8 can be longer than what they replace.
  return Buffer.byteLength(text) > MAX_SOURCE_BYTES ? [OUTGROWN] : text;
}
