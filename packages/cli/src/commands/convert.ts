import { rmSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Diagnostic } from "@gridcade/diagnostics";
import { decodeEggMap, type EggMap, encodeEggMap } from "@gridcade/eggmap";
import { MAX_FILE_BYTES } from "@gridcade/eggmap/internal";
import {
  exportTiled,
  fingerprintOf,
  type Imported,
  importTiled,
  MAX_TILED_BYTES,
  type TiledFormat,
} from "@gridcade/game-egg-hunter/tiled";
import { findFile } from "@gridcade/tilemap/internal/node";
import { EXIT, type ExitCode, UsageError } from "../exit.js";
import { kindOfPath, readFile, requireFile } from "../files/read-file.js";
import { isSameFile, rewriteInput, spareInputs, writeOutput } from "../outputs/guard.js";
import { isStamped, mapOutput, tiledOutput, withStamp } from "../outputs/map-output.js";
import { plural } from "../plural.js";
import { print } from "../print.js";
import { loggable } from "../reports/log-text.js";
import { framesOf } from "../reports/text.js";
import { placeForSheet, sideFileBytes } from "./convert-side-files.js";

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

/** None of its side files may be among the `outputs`. */
function fromTiled(input: string, file: Uint8Array, ...outputs: string[]): Imported {
  return importTiled(file, (named) => {
    const path = findFile(resolve(dirname(input), named));
    if (path) spareInputs([path], outputs);
    return path === undefined ? undefined : sideFileBytes(path);
  });
}

async function writeTiled(map: EggMap, output: string, format: TiledFormat, force?: boolean): Promise<string[]> {
  const sheet = placeForSheet(output, map.sheet);
  const { bytes, diagnostics } = exportTiled(map, format, basename(sheet.path));
  if (!tell(output, ...diagnostics) || !bytes) return [];
  // The image first, so that there is never a map without it.
  const image = { path: sheet.path, data: map.sheet, lossOf: () => "it is another image" };
  if (!sheet.isThere && !tell(sheet.path, await writeOutput(image))) return [];
  const tiled = tiledOutput(output, bytes, fingerprintOf(map), (old) => fromTiled(output, old));
  if (tell(output, await writeOutput(tiled, force))) return [output, sheet.path];
  if (!sheet.isThere) rmSync(sheet.path, { force: true });
  return [];
}

function packAgain(map: EggMap): Uint8Array | Diagnostic {
  try {
    return encodeEggMap(map);
  } catch (error) {
    // Another archiver may have packed it just under the limit.
    if (!(error instanceof TypeError)) throw error;
    return { severity: "error", code: "past-limit", message: error.message.replace(/^encodeEggMap: /, "") };
  }
}

export async function convert(input: string, output: string, { force }: { force?: boolean }): Promise<ExitCode> {
  if (/\.tdl$/i.test(input))
    throw new UsageError(`${input}: only Egg Hunter maps convert; for a picture of a level, run gridcade render`);
  const from = extensionOf(input, ["ehm", "tmj", "tmx", "json"], "input");
  const to = extensionOf(output, ["ehm", "tmj", "tmx"], "output");
  requireFile(input);
  const inPlace = from === "ehm" && to === "ehm" && isSameFile(input, output);
  if (!inPlace) spareInputs([input], [output]);

  const file = readFile(input, from === "ehm" ? MAX_FILE_BYTES : MAX_TILED_BYTES);
  if (!(file instanceof Uint8Array)) {
    tell(input, file);
    return EXIT.failed;
  }
  const imported = from === "ehm" ? undefined : fromTiled(input, file, output);
  const { bytes, diagnostics } = imported ?? { bytes: file, diagnostics: [] };
  if (!tell(input, ...diagnostics) || !bytes) return EXIT.failed;

  const writeMap = async (archive: Uint8Array | Diagnostic): Promise<string[]> => {
    let fault: Diagnostic | undefined;
    if (!(archive instanceof Uint8Array)) fault = archive;
    else if (inPlace) fault = await rewriteInput(output, file, isStamped(file) ? withStamp(archive) : archive);
    else fault = await writeOutput(mapOutput(output, archive, imported?.origin?.fingerprint), force);
    return tell(output, fault) ? [output] : [];
  };
  let written: string[];
  if (imported && to === "ehm") written = await writeMap(bytes);
  else {
    const { map, diagnostics: faults } = decodeEggMap(bytes);
    if (!tell(input, ...faults) || !map) return EXIT.failed;
    written = await (to === "ehm" ? writeMap(packAgain(map)) : writeTiled(map, output, to, force));
  }
  if (written.length === 0) return EXIT.failed;
  const warnings = diagnostics.length > 0 ? `, with ${plural(diagnostics.length, "warning")}` : "";
  print(`wrote ${written.map(loggable).join(" and ")}${warnings}\n`);
  return EXIT.fine;
}
