import { settingsFor } from "./config/index.js";
import { fileInput, type LevelInput } from "./files/level-inputs.js";
import type { CheckedFile } from "./formats/checked-file.js";

type Format = { check(input: LevelInput): CheckedFile };
const formats: Partial<Record<LevelInput["format"], Format>> = {};

/** Only the code of the formats that are met is loaded. Whatever goes wrong stays with its one file. */
export async function checkInput(input: LevelInput): Promise<CheckedFile> {
  const { format, path } = input;
  formats[format] ??= format === "ehm" ? await import("./formats/ehm.js") : await import("./formats/tdl.js");
  try {
    return formats[format].check(input);
  } catch (error) {
    return { path, diagnostics: [{ severity: "error", code: "internal-error", message: `gridcade failed: ${error}` }] };
  }
}

export async function checkFile(path: string): Promise<CheckedFile> {
  return checkInput(fileInput(path, await settingsFor(path)));
}
