import type { Seed } from "@gridcade/render-loop";
import { EXIT, type ExitCode, UsageError } from "../exit.js";
import { filesOf, type InputOptions, type LevelInput, levelInputs } from "../files/level-inputs.js";
import type { LevelChoice } from "../files/project-levels.js";
import { spareInputs } from "../outputs/guard.js";
import { showProgress } from "../playtest/progress.js";
import { replayPathsOf } from "../playtest/replay-paths.js";
import { REPORTS } from "../playtest/reports.js";
import { isWon, type LevelResult, type Player } from "../playtest/result.js";
import { withReplay } from "../playtest/saved-replay.js";
import { print } from "../print.js";
import { fails, titleOf } from "../reports/file-report.js";

interface Options extends InputOptions, LevelChoice {
  readonly format: keyof typeof REPORTS;
  readonly game?: string;
  readonly replay?: string;
  readonly force?: boolean;
  readonly budget?: number;
  readonly seed?: Seed;
  readonly jobs?: number;
  readonly minLives?: number;
}

async function playAll(
  paths: readonly string[],
  levels: readonly LevelInput[],
  player: Player,
  options: Options,
): Promise<ExitCode> {
  const { seed = 0, budget, force } = options;
  const replays = replayPathsOf(paths, levels, options);
  spareInputs([...filesOf(levels), ...(options.game === undefined ? [] : [options.game])], replays);
  const report = REPORTS[options.format];
  const results: LevelResult[] = [];
  for (const [index, input] of levels.entries()) {
    const progress = showProgress(process.stderr, "playing", titleOf(input), index + 1, levels.length);
    const played = await player(input, { seed, budget, record: replays.length > 0, onProgress: progress.update });
    const result = await withReplay(played, replays[index], force);
    progress.end();
    print(report.level(result));
    results.push({ ...result, source: undefined, sideSources: undefined });
  }
  print(report.end(results));
  return results.every((result) => isWon(result) && !result.diagnostics.some(fails)) ? EXIT.fine : EXIT.failed;
}

async function playModule(module: string, paths: readonly string[], options: Options): Promise<ExitCode> {
  const { requireMembers, withGame } = await import("../game/open-game.js");
  const { gameLevels } = await import("../game/levels.js");
  const { playGame } = await import("../playtest/play-game.js");
  return withGame(module, {}, async (game) => {
    requireMembers(game, game.has.includes("search") ? ["outcome"] : ["moves", "outcome"]);
    const player: Player = (input, play) => playGame(game, input, { ...play, jobs: options.jobs });
    return playAll(paths, await gameLevels(game, paths, options), player, options);
  });
}

export async function playtest(paths: readonly string[], options: Options): Promise<ExitCode> {
  if (options.game !== undefined) return playModule(options.game, paths, options);
  if (paths.length === 0)
    throw new UsageError("name .tdl levels or .ehm maps, such as levels/; or a game of your own, with --game");
  if (options.level !== undefined) throw new UsageError("--level picks a level of an LDtk project, which needs --game");
  const levels = await levelInputs(paths, options);
  // A budget of simulations would be far too few ticks for a map.
  const mixed = levels.some(({ format, origin }) => format === "tdl" && origin !== "missing");
  const player: Player = async (input, play) =>
    input.format === "tdl"
      ? (await import("../playtest/play-tdl.js")).playTdl(input, { ...play, minLives: options.minLives })
      : (await import("../playtest/play-ehm.js")).playEhm(input, mixed ? { ...play, budget: undefined } : play);
  return playAll(paths, levels, player, options);
}
