import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { MAX_FILE_BYTES } from "@gridcade/eggmap/internal";
import { checkMap } from "@gridcade/game-egg-hunter/check";
import { sameName } from "@gridcade/game-egg-hunter/rules";
import type { LevelInput } from "../files/level-inputs.js";
import { readFile } from "../files/read-file.js";
import type { CheckedFile } from "./checked-file.js";

function readBeside(path: string, name: string): Uint8Array | undefined {
  try {
    const files = readdirSync(dirname(path));
    const file = files.includes(name) ? name : files.find((other) => sameName(other, name));
    const bytes = file === undefined ? undefined : readFile(join(dirname(path), file), MAX_FILE_BYTES, false);
    return bytes instanceof Uint8Array ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** How the maps that this one leads to are read. */
export function mapsBeside({ path, origin }: LevelInput): ((name: string) => Uint8Array | undefined) | undefined {
  return origin === "piped" ? undefined : (name) => readBeside(path, name);
}

export function check(input: LevelInput): CheckedFile {
  const { path, settings, read } = input;
  const bytes = read(MAX_FILE_BYTES);
  if (!(bytes instanceof Uint8Array)) return { path, diagnostics: [bytes] };
  const { map, diagnostics } = checkMap({ name: basename(path), bytes }, { ...settings, readMap: mapsBeside(input) });
  return { path, diagnostics, map };
}
