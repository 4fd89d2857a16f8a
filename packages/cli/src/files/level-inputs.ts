import type { Diagnostic } from "@gridcade/diagnostics";
import { type Settings, settingsUnder } from "../config/index.js";
import { UsageError } from "../exit.js";
import { ANY_LEVELS, findLevels, type LevelKind, OUR_LEVELS } from "./find-levels.js";
import { readFile, readInput, STANDARD_INPUT } from "./read-file.js";
import { holdsTileMap, isTileMapName, startsAsMarkup } from "./tile-map-files.js";

const STDIN = "<stdin>";
/** That of a map, the larger format. Standard input is read before its format is known. */
export const MAX_INPUT_BYTES = 64 * 1024 * 1024;

export interface InputOptions {
  readonly stdinFilename?: string;
  readonly config?: string | false;
}

export interface LevelInput {
  readonly path: string;
  /** For the level of a game's module, only `tilemap` means anything. */
  readonly format: "tdl" | "ehm" | "tilemap";
  /**
   * `piped` is standard input with no `--stdin-filename`: it has no folder to look for music or other maps in. `none`
   * is a game's module, when no level is named.
   */
  readonly origin: "named" | "found" | "missing" | "stdin" | "piped" | "none";
  readonly settings: Settings;
  /** Of one level of an LDtk project: its name, which no other there has, and which a file can have. */
  readonly levelName?: string;
  read(limit: number): Uint8Array | Diagnostic;
}

/** By its extension; a file with one that means nothing here is taken for a `.tdl`. */
export function fileInput(path: string, settings: Settings, named = true, kind = OUR_LEVELS): LevelInput {
  const isTileMap = kind.madeFromTiled && (isTileMapName(path) || (kind === ANY_LEVELS && holdsTileMap(path)));
  const format = isTileMap ? "tilemap" : /\.ehm$/i.test(path) ? "ehm" : "tdl";
  const read: LevelInput["read"] = (limit) => (named && kind.refusalOf(path)) || readFile(path, limit, named);
  return { path, format, origin: named ? "named" : "found", settings, read };
}

function formatOfBytes(bytes: Uint8Array | Diagnostic, kind: LevelKind): LevelInput["format"] {
  if (!(bytes instanceof Uint8Array)) return "tdl";
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] as number) < 9) return "ehm";
  return kind === ANY_LEVELS && startsAsMarkup(bytes) ? "tilemap" : "tdl";
}

/** The files that are read for these, which no output may be. */
export function filesOf(inputs: readonly LevelInput[]): (string | typeof STANDARD_INPUT)[] {
  return inputs.map(({ path, origin }) => (origin === "piped" ? STANDARD_INPUT : path));
}

function notFound(path: string, kind: LevelKind): Diagnostic {
  return { severity: "error", code: "not-found", message: "no level is found here", hint: kind.whyNone(path) };
}

/** What a command's arguments give it to read: files, folders, globs, and `-` for standard input, which comes first. */
export async function levelInputs(
  paths: readonly string[],
  options: InputOptions,
  kind = OUR_LEVELS,
): Promise<LevelInput[]> {
  const { stdinFilename } = options;
  if (paths.length === 0 && stdinFilename === undefined)
    throw new UsageError("name files, folders or globs, such as levels/; or - for standard input");
  const settingsOf = await settingsUnder(options.config);
  const others = paths.filter((path) => path !== "-");
  const inputs: LevelInput[] = [];
  if (paths.length === 0 || others.length < paths.length) {
    const path = stdinFilename ?? STDIN;
    const bytes = await readInput(MAX_INPUT_BYTES);
    const input = { ...fileInput(path, await settingsOf(path), true, kind), read: () => bytes };
    if (stdinFilename === undefined) inputs.push({ ...input, format: formatOfBytes(bytes, kind), origin: "piped" });
    else inputs.push({ ...input, origin: "stdin" });
  } else if (stdinFilename !== undefined) throw new UsageError("--stdin-filename needs - among the paths");

  for (const { path, found, named } of others.length > 0 ? await findLevels(others, settingsOf, kind) : []) {
    const input = fileInput(path, await settingsOf(path), named, kind);
    inputs.push(found ? input : { ...input, format: "tdl", origin: "missing", read: () => notFound(path, kind) });
  }
  return inputs;
}
