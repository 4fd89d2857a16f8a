import { EXIT, type ExitCode, UsageError } from "../exit.js";
import { kindOfPath, requireFile } from "../files/read-file.js";
import { walkFolder } from "../files/walk-folder.js";
import { type Result, verifyFile } from "../formats/replay.js";
import { plural } from "../plural.js";
import { print } from "../print.js";
import { toJson } from "../reports/json.js";
import { loggable } from "../reports/log-text.js";
import { framesOf } from "../reports/text.js";

function replaysAt(path: string): string[] {
  if (kindOfPath(path) !== "folder") {
    requireFile(path);
    return [path];
  }
  const found = walkFolder(path, /\.replay\.json$/i).sort();
  if (found.length === 0) throw new UsageError(`${path}: the folder holds no .replay.json file`);
  return found;
}

function textOf(path: string, { ok, game, ticks = 0, result = {}, diagnostics }: Result): string {
  if (!ok) return `${framesOf({ path, diagnostics }, process.stdout).trimEnd()}\n`;
  const ending = Object.entries(result).map((entry) => entry.join(" "));
  return `${loggable(path)}: verified ${plural(ticks, "tick")} of ${game}: ${ending.join(", ")}\n`;
}

export async function replayVerify(paths: string[], { format }: { format: "text" | "json" }): Promise<ExitCode> {
  let failed = false;
  for (const path of new Set(paths.flatMap(replaysAt))) {
    const verified = await verifyFile(path, paths.includes(path));
    print(format === "json" ? toJson({ path, ...verified }) : textOf(path, verified));
    failed ||= !verified.ok;
  }
  return failed ? EXIT.failed : EXIT.fine;
}
