import { EXIT, type ExitCode, UsageError } from "../exit.js";
import { findLevels } from "../files/find-levels.js";
import { playLevel } from "../playtest/play-level.js";
import { showProgress } from "../playtest/progress.js";
import { replayPaths } from "../playtest/replay-paths.js";
import { REPORTS } from "../playtest/reports.js";
import { isWon, type LevelResult } from "../playtest/result.js";
import { print } from "../print.js";
import { plural } from "../reports/text.js";

interface Options {
  readonly format: keyof typeof REPORTS;
  readonly replay?: string;
  readonly budget?: number;
  readonly minLives?: number;
}

export async function playtest(paths: readonly string[], options: Options): Promise<ExitCode> {
  const named = await findLevels(paths);
  const levels = named.filter(({ path, found }) => !found || !/\.ehm$/i.test(path));
  const maps = named.length - levels.length;
  if (maps > 0 && !levels.some(({ found }) => found))
    throw new UsageError(
      `playtest plays tower-defence levels (.tdl), and found only Egg Hunter maps at ${paths.join(", ")}`,
    );
  if (maps > 0) process.stderr.write(`passing over ${plural(maps, "Egg Hunter map")}: only .tdl levels are played\n`);

  const oneFile = paths.length === 1 && named.every((level) => level.named);
  const files = levels.map(({ path }) => path);
  const replays = options.replay === undefined ? [] : replayPaths(options.replay, files, oneFile);
  const report = REPORTS[options.format];
  const results: LevelResult[] = [];
  for (const [index, { path, found }] of levels.entries()) {
    const progress = showProgress(process.stderr, path, index + 1, levels.length);
    const result: LevelResult = found
      ? playLevel(path, { ...options, replay: replays[index], onProgress: progress.update })
      : { path, diagnostics: [{ severity: "error", code: "not-found", message: "no level is found here" }] };
    progress.end();
    print(report.level(result));
    results.push({ ...result, source: undefined });
  }
  print(report.end(results));
  return results.every((result) => isWon(result) && result.diagnostics.length === 0) ? EXIT.fine : EXIT.failed;
}
