import { EXIT, type ExitCode, UsageError } from "../exit.js";
import { filesOf, type InputOptions, levelInputs } from "../files/level-inputs.js";
import { spareInputs } from "../outputs/guard.js";
import { playLevel } from "../playtest/play-level.js";
import { showProgress } from "../playtest/progress.js";
import { replayPaths } from "../playtest/replay-paths.js";
import { REPORTS } from "../playtest/reports.js";
import { isWon, type LevelResult } from "../playtest/result.js";
import { plural } from "../plural.js";
import { print } from "../print.js";

interface Options extends InputOptions {
  readonly format: keyof typeof REPORTS;
  readonly replay?: string;
  readonly force?: boolean;
  readonly budget?: number;
  readonly minLives?: number;
}

export async function playtest(paths: readonly string[], options: Options): Promise<ExitCode> {
  const named = await levelInputs(paths, options);
  const levels = named.filter(({ format }) => format === "tdl");
  const maps = named.length - levels.length;
  if (maps > 0 && levels.every(({ origin }) => origin === "missing"))
    throw new UsageError(
      `playtest plays tower-defence levels (.tdl), and found only Egg Hunter maps at ${paths.join(", ")}`,
    );
  if (maps > 0) process.stderr.write(`passing over ${plural(maps, "Egg Hunter map")}: only .tdl levels are played\n`);

  const oneFile = paths.length === 1 && named.every(({ origin }) => origin !== "found");
  const files = levels.map(({ path, origin }) => (origin === "piped" ? "stdin" : path));
  const replays = options.replay === undefined ? [] : replayPaths(options.replay, files, oneFile, options.force);
  spareInputs(filesOf(named), replays);
  const report = REPORTS[options.format];
  const results: LevelResult[] = [];
  for (const [index, input] of levels.entries()) {
    const progress = showProgress(process.stderr, input.path, index + 1, levels.length);
    const result = await playLevel(input, { ...options, replay: replays[index], onProgress: progress.update });
    progress.end();
    print(report.level(result));
    results.push({ ...result, source: undefined });
  }
  print(report.end(results));
  return results.every((result) => isWon(result) && result.diagnostics.length === 0) ? EXIT.fine : EXIT.failed;
}
