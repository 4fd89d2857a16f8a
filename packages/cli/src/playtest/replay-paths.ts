import { dirname, join, relative, sep } from "node:path";
import { UsageError } from "../exit.js";
import { commonFolder } from "../files/common-folder.js";
import type { LevelInput } from "../files/level-inputs.js";
import { kindOfPath } from "../files/read-file.js";

/**
 * Where each level's replay goes. In a folder they lie as the levels do, and no two names differ only in case, which
 * some disks cannot tell apart. An LDtk project's levels get a folder.
 */
export function replayPaths(
  out: string,
  levels: readonly string[],
  oneFile: boolean,
  force = false,
  levelNames: readonly (string | undefined)[] = [],
): string[] {
  if (out === "") throw new UsageError("--replay takes the name of a file or a folder");
  const kind = kindOfPath(out);
  if (oneFile && kind !== "folder" && !out.endsWith("/") && !out.endsWith(sep)) {
    if (/\.(?:tdl|ehm|tmx|tmj|ldtk)$/i.test(out) && !force)
      throw new UsageError(`--replay ${out} would write over a level; give it a name such as win.replay.json`);
    return [out];
  }
  if (kind === "file")
    throw new UsageError(`--replay ${out} is a file, and the replays of several levels need a folder`);

  const root = commonFolder(levels.map(dirname));
  const used = new Set<string>();
  const fold = (name: string): string => name.normalize().toLowerCase();
  return levels.map((level, index) => {
    const stem = join(relative(root, level).replace(/\.[a-z]\w*$/i, ""), levelNames[index] ?? "");
    let name = `${stem}.replay.json`;
    for (let copy = 2; used.has(fold(name)); copy++) name = `${stem}-${copy}.replay.json`;
    used.add(fold(name));
    return join(out, name);
  });
}

/** The same for the levels that a command's arguments gave; none without `--replay`. */
export function replayPathsOf(
  paths: readonly string[],
  levels: readonly LevelInput[],
  { replay, force }: { readonly replay?: string; readonly force?: boolean },
): string[] {
  if (replay === undefined) return [];
  const oneFile = paths.length <= 1 && levels.length <= 1 && levels.every(({ origin }) => origin !== "found");
  const files = levels.map(({ path, origin }) => (origin === "piped" ? "stdin" : path));
  const names = levels.map(({ levelName }) => levelName);
  return replayPaths(replay, files, oneFile, force, names);
}
