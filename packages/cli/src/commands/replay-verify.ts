import { MAX_REPLAY_BYTES } from "@gridcade/render-loop";
import { EXIT, type ExitCode, UsageError } from "../exit.js";
import { kindOfPath, readFile, requireFile } from "../files/read-file.js";
import { walkFolder } from "../files/walk-folder.js";
import { type Result, verifyOurs } from "../formats/replay.js";
import { plural } from "../plural.js";
import { print } from "../print.js";
import { countOf, type FileReport } from "../reports/file-report.js";
import { type ReportFormat, writeReport } from "../reports/index.js";
import { toJson } from "../reports/json.js";
import { loggable } from "../reports/log-text.js";
import { framesOf } from "../reports/text.js";

interface Options {
  readonly format: ReportFormat;
  readonly game?: string;
}

function replaysAt(path: string): string[] {
  if (kindOfPath(path) !== "folder") {
    requireFile(path);
    return [path];
  }
  const found = walkFolder(path, (file) => /\.replay\.json$/i.test(file)).sort();
  if (found.length === 0) throw new UsageError(`${path}: the folder holds no .replay.json file`);
  return found;
}

function textOf({ path, game, ticks = 0, result = {}, level, diagnostics }: Result & FileReport): string {
  const problems = framesOf({ path, diagnostics }, process.stdout).replace(/\n+$/, "\n");
  if (!level) return problems;
  const ending = Object.entries(result).map((entry) => entry.join(" "));
  const verified = `verified ${plural(ticks, "tick")} of ${game}`;
  return [
    `${loggable(path)}: ${loggable(ending.length > 0 ? `${verified}: ${ending.join(", ")}` : verified)}`,
    `  played on ${loggable(level.description)}; fingerprint ${level.fingerprint}`,
    problems,
  ].join("\n");
}

async function verifyAll(
  paths: string[],
  format: ReportFormat,
  verify: (bytes: Uint8Array) => Promise<Result>,
): Promise<ExitCode> {
  const files: (Result & FileReport)[] = [];
  for (const path of new Set(paths.flatMap(replaysAt))) {
    const bytes = readFile(path, MAX_REPLAY_BYTES, paths.includes(path));
    const file = { path, ...(bytes instanceof Uint8Array ? await verify(bytes) : { ok: false, diagnostics: [bytes] }) };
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

export async function replayVerify(paths: string[], { format, game: module }: Options): Promise<ExitCode> {
  if (module === undefined) return verifyAll(paths, format, verifyOurs);
  const { withGame } = await import("../game/open-game.js");
  const { problemOf } = await import("../game/levels.js");
  return withGame(module, {}, (game) =>
    verifyAll(paths, format, (bytes) =>
      game.ask("verify", bytes).catch((error: unknown) => {
        const problem = problemOf(error, { origin: "named" });
        return { ok: false, game: game.name, tick: problem.tick, diagnostics: [problem] };
      }),
    ),
  );
}
