import { EXIT, type ExitCode, UsageError } from "../exit.js";
import { kindOfPath, requireFile } from "../files/read-file.js";
import { walkFolder } from "../files/walk-folder.js";
import { type Result, verifyFile } from "../formats/replay.js";
import { plural } from "../plural.js";
import { print } from "../print.js";
import { countOf, type FileReport } from "../reports/file-report.js";
import { type ReportFormat, writeReport } from "../reports/index.js";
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

function textOf({ path, game, ticks = 0, result = {}, level, diagnostics }: Result & FileReport): string {
  const problems = framesOf({ path, diagnostics }, process.stdout).replace(/\n+$/, "\n");
  if (!level) return problems;
  const ending = Object.entries(result).map((entry) => entry.join(" "));
  return [
    `${loggable(path)}: verified ${plural(ticks, "tick")} of ${game}: ${ending.join(", ")}`,
    `  played on ${loggable(level.description)}; fingerprint ${level.fingerprint}`,
    problems,
  ].join("\n");
}

export async function replayVerify(paths: string[], { format }: { format: ReportFormat }): Promise<ExitCode> {
  const files: (Result & FileReport)[] = [];
  for (const path of new Set(paths.flatMap(replaysAt))) {
    const file = { path, ...(await verifyFile(path, paths.includes(path))) };
    files.push(file);
    if (format === "text") print(textOf(file));
    if (format === "json") print(toJson(file));
  }
  const verified = files.filter(({ ok }) => ok).length;
  if (format !== "text" && format !== "json") {
    const summary = `${verified} of ${plural(files.length, "replay")} verified, ${plural(countOf(files, "warning"), "warning")}`;
    await writeReport(format, { command: "replay-verify", files, summary });
  }
  return verified === files.length ? EXIT.fine : EXIT.failed;
}
