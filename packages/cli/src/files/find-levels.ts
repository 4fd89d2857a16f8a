import { lstatSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import type { Diagnostic } from "@gridcade/diagnostics";
import type { Settings } from "../config/index.js";
import { UsageError } from "../exit.js";
import { kindOfPath } from "./read-file.js";
import { holdsTileMap, isTileMapName, withoutSources } from "./tile-map-files.js";
import { walkFolder } from "./walk-folder.js";
import { otherKind, whyNoLevel } from "./wrong-path.js";

/** Which files are levels. */
export interface LevelKind {
  /** Of a file in a folder or a glob. */
  includes(path: string): boolean;
  /** The error for a file that was named, if it is surely something else. */
  refusalOf(path: string): Diagnostic | undefined;
  /** Why an argument gives no level. */
  whyNone(path: string): string;
  /** Absent where tile maps are not read. It matches the extension of what a Tiled map of the same name is the source of. */
  readonly madeFromTiled?: RegExp;
}

export const OUR_LEVELS: LevelKind = {
  includes: (path) => /\.(?:tdl|ehm)$/i.test(path),
  refusalOf: otherKind,
  whyNone: whyNoLevel,
};

/** For the commands that also take the files of Tiled and LDtk. */
export const ANY_LEVELS: LevelKind = {
  includes: (path) => OUR_LEVELS.includes(path) || isTileMapName(path),
  refusalOf: (path) => (holdsTileMap(path) ? undefined : otherKind(path)),
  whyNone: (path) => whyNoLevel(path, ".tdl, .ehm, .tmx, .tmj or .ldtk"),
  madeFromTiled: /\.ehm$/i,
};

interface FoundLevel {
  readonly path: string;
  /** False for an argument that gives no level. */
  readonly found: boolean;
  /** True if an argument is this very file, and not a folder or glob that holds it. */
  readonly named: boolean;
}

/**
 * The files that the arguments name, each once, without those that the project ignores. A folder or a glob gives its
 * levels, in order of name; an argument that gives none stays in the list, to be reported among the others.
 */
export async function findLevels(
  paths: readonly string[],
  settingsOf: (path: string) => Promise<Settings>,
  kind: LevelKind,
): Promise<FoundLevel[]> {
  const files = new Map<string, FoundLevel>();
  let [ignored, ignoredByName] = [0, 0];
  for (const path of paths) {
    const named = isFile(path);
    const matches = named ? [path] : withoutSources(await expand(path, kind), kind.madeFromTiled);
    if (matches.length === 0) files.set(resolve(path), { path, found: false, named: true });
    for (const match of matches) {
      if ((await settingsOf(match)).ignored) [ignored, ignoredByName] = [ignored + 1, ignoredByName + Number(named)];
      else if (!files.has(resolve(match))) files.set(resolve(match), { path: match, found: true, named });
    }
  }
  const list = [...files.values()];
  // A commit hook names whichever files changed, so naming an ignored one is no failure.
  if (ignoredByName > 0)
    process.stderr.write(`gridcade: the config file ignores ${ignoredByName} of the files named\n`);
  else if (!list.some(({ found }) => found)) {
    const cause = ignored > 0 ? `the config file ignores all ${ignored} that are there` : kind.whyNone(paths[0] ?? ".");
    const which = ignored === 0 && paths.length > 1 ? `for ${paths[0]}, ` : "";
    throw new UsageError(`no level found at ${paths.join(", ")}: ${which}${cause}`);
  }
  return list;
}

/** A broken link counts, so that it is reported as one. */
function isFile(path: string): boolean {
  try {
    return (kindOfPath(path) ?? (lstatSync(path) && "file")) === "file";
  } catch {
    return false;
  }
}

async function expand(path: string, { includes }: LevelKind): Promise<string[]> {
  if (kindOfPath(path) === "folder") return walkFolder(path, includes).sort();
  const { glob, isDynamicPattern } = await import("tinyglobby");
  const pattern = process.platform === "win32" ? path.replaceAll("\\", "/") : path;
  if (!isDynamicPattern(pattern)) return [];
  const options = { ignore: ["**/node_modules/**"], expandDirectories: false, onlyFiles: false };
  // Folders come with a final "/".
  const matches = await glob(pattern, { ...options, absolute: isAbsolute(path) });
  return matches
    .flatMap((match) => (match.endsWith("/") ? walkFolder(match, includes) : includes(match) ? match : []))
    .sort();
}
