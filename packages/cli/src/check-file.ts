import { settingsFor } from "./config/index.js";
import { ANY_LEVELS } from "./files/find-levels.js";
import { fileInput, type LevelInput } from "./files/level-inputs.js";
import type { CheckedFile } from "./formats/checked-file.js";

type Format = { check(input: LevelInput): CheckedFile };
const LOADERS: Record<LevelInput["format"], () => Promise<Format>> = {
  tdl: () => import("./formats/tdl.js"),
  ehm: () => import("./formats/ehm.js"),
  tilemap: () => import("./formats/tile-map.js"),
};
const formats: Partial<Record<LevelInput["format"], Format>> = {};

/** Only the code of the formats that are met is loaded. Whatever goes wrong stays with its one file. */
export async function checkInput(input: LevelInput): Promise<CheckedFile> {
  const { format, path } = input;
  formats[format] ??= await LOADERS[format]();
  try {
    return formats[format].check(input);
  } catch (error) {
    return { path, diagnostics: [{ severity: "error", code: "internal-error", message: `gridcade failed: ${error}` }] };
  }
}

export async function checkFile(path: string): Promise<CheckedFile> {
  return checkInput(fileInput(path, await settingsFor(path), true, ANY_LEVELS));
}
