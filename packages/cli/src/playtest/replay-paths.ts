import { dirname, join, relative, sep } from "node:path";
import { UsageError } from "../exit.js";
import { commonFolder } from "../files/common-folder.js";
import { kindOfPath } from "../files/read-file.js";

/**
 * Where each level's replay goes. In a folder they lie as the levels do, and no two names differ only in case, which
 * some disks cannot tell apart.
 */
export function replayPaths(out: string, levels: readonly string[], oneFile: boolean, force = false): string[] {
  if (out === "") throw new UsageError("--replay takes the name of a file or a folder");
  const kind = kindOfPath(out);
  if (oneFile && kind !== "folder" && !out.endsWith("/") && !out.endsWith(sep)) {
    if (/\.(?:tdl|ehm)$/i.test(out) && !force)
      throw new UsageError(`--replay ${out} would write over a level; give it a name such as win.replay.json`);
    return [out];
  }
  if (kind === "file")
    throw new UsageError(`--replay ${out} is a file, and the replays of several levels need a folder`);

  const root = commonFolder(levels.map(dirname));
  const used = new Set<string>();
  const fold = (name: string): string => name.normalize().toLowerCase();
  return levels.map((level) => {
    const stem = relative(root, level).replace(/\.tdl$/i, "");
    let name = `${stem}.replay.json`;
    for (let copy = 2; used.has(fold(name)); copy++) name = `${stem}-${copy}.replay.json`;
    used.add(fold(name));
    return join(out, name);
  });
}
