import { rmSync } from "node:fs";
import { basename } from "node:path";
import type { Diagnostic } from "@gridcade/diagnostics";
import { decodeEggMap, type EggMap, encodeEggMap } from "@gridcade/eggmap";
import { MAX_FILE_BYTES } from "@gridcade/eggmap/internal";
import { exportTiled, importTiled, MAX_TILED_BYTES, type TiledFormat } from "@gridcade/game-egg-hunter/tiled";
import { EXIT, type ExitCode, UsageError } from "../exit.js";
import { kindOfPath, readFile, requireFile } from "../files/read-file.js";
import { writeFile } from "../files/write-file.js";
import { plural } from "../plural.js";
import { print } from "../print.js";
import { loggable } from "../reports/log-text.js";
import { framesOf } from "../reports/text.js";
import { findSideFile, isSameFile, placeForSheet, readSideFile } from "./convert-side-files.js";

function extensionOf<Known extends string>(path: string, known: readonly Known[], role: string): Known {
  if (kindOfPath(path) === "folder") throw new UsageError(`${path}: it is a folder; name a file`);
  const extension = known.find((each) => path.toLowerCase().endsWith(`.${each}`));
  if (extension) return extension;
  throw new UsageError(`${path}: the name of the ${role} should end in ${known.map((each) => `.${each}`).join(", ")}`);
}

/** True if there is no error among them. */
function tell(path: string, ...found: readonly (Diagnostic | undefined)[]): boolean {
  const diagnostics = found.filter((each) => each !== undefined);
  print(framesOf({ path, diagnostics }, process.stdout));
  return diagnostics.every(({ severity }) => severity !== "error");
}

/** The output would replace a file that holds more than it does. */
function spare(source: string, output: string): void {
  if (isSameFile(source, output)) throw new UsageError(`${output}: the conversion reads this file; name another`);
}

function fromTiled(input: string, file: Uint8Array, output: string): ReturnType<typeof importTiled> {
  return importTiled(file, (named) => {
    const path = findSideFile(input, named);
    if (path) spare(path, output);
    return path === undefined ? undefined : readSideFile(path);
  });
}

function writeTiled(map: EggMap, output: string, format: TiledFormat): string[] | undefined {
  const sheet = placeForSheet(output, map.sheet);
  const { bytes, diagnostics } = exportTiled(map, format, basename(sheet.path));
  if (!tell(output, ...diagnostics) || !bytes) return undefined;
  // The image first, so that there is never a map without it.
  if (!sheet.isThere && !tell(sheet.path, writeFile(sheet.path, map.sheet))) return undefined;
  if (tell(output, writeFile(output, bytes))) return [output, sheet.path];
  if (!sheet.isThere) rmSync(sheet.path, { force: true });
  return undefined;
}

function rewrite(map: EggMap, output: string): Diagnostic | undefined {
  try {
    return writeFile(output, encodeEggMap(map));
  } catch (error) {
    // Another archiver may have packed it just under the limit.
    if (!(error instanceof TypeError)) throw error;
    return { severity: "error", code: "past-limit", message: error.message.replace(/^encodeEggMap: /, "") };
  }
}

export function convert(input: string, output: string): ExitCode {
  if (/\.tdl$/i.test(input))
    throw new UsageError(`${input}: only Egg Hunter maps convert; for a picture of a level, run gridcade render`);
  const from = extensionOf(input, ["ehm", "tmj", "tmx", "json"], "input");
  const to = extensionOf(output, ["ehm", "tmj", "tmx"], "output");
  requireFile(input);
  if (from !== "ehm" || to !== "ehm") spare(input, output);

  const file = readFile(input, from === "ehm" ? MAX_FILE_BYTES : MAX_TILED_BYTES);
  if (!(file instanceof Uint8Array)) {
    tell(input, file);
    return EXIT.failed;
  }
  const { bytes, diagnostics } = from === "ehm" ? { bytes: file, diagnostics: [] } : fromTiled(input, file, output);
  if (!tell(input, ...diagnostics) || !bytes) return EXIT.failed;

  let written: string[] | undefined;
  if (from !== "ehm" && to === "ehm") written = tell(output, writeFile(output, bytes)) ? [output] : undefined;
  else {
    const { map, diagnostics: faults } = decodeEggMap(bytes);
    if (!tell(input, ...faults) || !map) return EXIT.failed;
    if (to !== "ehm") written = writeTiled(map, output, to);
    else written = tell(output, rewrite(map, output)) ? [output] : undefined;
  }
  if (!written) return EXIT.failed;
  const warnings = diagnostics.length > 0 ? `, with ${plural(diagnostics.length, "warning")}` : "";
  print(`wrote ${written.map(loggable).join(" and ")}${warnings}\n`);
  return EXIT.fine;
}
