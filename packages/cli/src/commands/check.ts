import type { Seed } from "@gridcade/render-loop";
import { checkLevel } from "../check/check-level.js";
import { isSound, writeCheckReport } from "../check/reports.js";
import type { CheckedLevel } from "../check/result.js";
import { EXIT, type ExitCode, UsageError } from "../exit.js";
import { filesOf, type InputOptions } from "../files/level-inputs.js";
import type { LevelChoice } from "../files/project-levels.js";
import { gameLevels } from "../game/levels.js";
import { withGame } from "../game/open-game.js";
import { spareInputs } from "../outputs/guard.js";
import { showProgress } from "../playtest/progress.js";
import { replayPathsOf } from "../playtest/replay-paths.js";
import { titleOf } from "../reports/file-report.js";
import type { ReportFormat } from "../reports/index.js";

interface Options extends InputOptions, LevelChoice {
  readonly format: ReportFormat;
  readonly game?: string;
  readonly replay?: string;
  readonly force?: boolean;
  readonly budget?: number;
  readonly seed?: Seed;
}

export async function check(paths: readonly string[], options: Options): Promise<ExitCode> {
  const { seed = 0, budget, force } = options;
  if (options.game === undefined)
    throw new UsageError("check needs --game <module>; to check .tdl levels and .ehm maps, run gridcade validate");
  return withGame(options.game, { traps: true }, async (game) => {
    const inputs = await gameLevels(game, paths, options);
    const replays = replayPathsOf(paths, inputs, options);
    const spare = (...outputs: string[]): void => spareInputs([...filesOf(inputs), game.path], outputs);
    spare(...replays);
    const levels: CheckedLevel[] = [];
    for (const [index, input] of inputs.entries()) {
      const progress = showProgress(process.stderr, "checking", titleOf(input), index + 1, inputs.length);
      const replay = replays[index];
      levels.push(await checkLevel(game, input, { seed, budget, replay, force, spare, onProgress: progress.update }));
      progress.end();
    }
    await writeCheckReport(options.format, levels);
    return levels.every(isSound) ? EXIT.fine : EXIT.failed;
  });
}
