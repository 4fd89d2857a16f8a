import { extname } from "node:path";
import type { LevelInput } from "../files/level-inputs.js";
import { problemOf, setupOf } from "../game/levels.js";
import type { OpenGame } from "../game/open-game.js";
import { saveReplay } from "../outputs/replay-output.js";
import type { PlayOptions } from "../playtest/result.js";
import { fails } from "../reports/file-report.js";
import type { CheckedLevel, Found } from "./result.js";

export interface CheckOptions extends Omit<PlayOptions, "record"> {
  /** The file for the first finding's replay. */
  readonly replay?: string;
  readonly force?: boolean;
  /** @throws UsageError if this file may not be written. */
  spare(output: string): void;
}

/** `a.replay.json`, then `a.2.replay.json`. */
function numbered(path: string, number: number): string {
  const ending = /\.replay\.json$/i.exec(path)?.[0] ?? extname(path);
  return number === 1 ? path : `${path.slice(0, path.length - ending.length)}.${number}${ending}`;
}

export async function checkLevel(game: OpenGame, input: LevelInput, options: CheckOptions): Promise<CheckedLevel> {
  const { seed, budget, replay: first, force, onProgress } = options;
  const { setup, ...read } = await setupOf(game, input);
  const level = { ...read, path: input.path, levelName: input.levelName };
  if (read.diagnostics.some(fails)) return level;

  const task = { setup, seed, budget, record: first !== undefined };
  const checked = await game
    .ask("check", task, (progress) => onProgress(progress, "tick"))
    .catch((error: unknown) => problemOf(error, input));
  if (!("findings" in checked)) return { ...level, diagnostics: [...read.diagnostics, checked] };

  const diagnostics: Found[] = [...read.diagnostics];
  for (const [index, { recording, ...finding }] of checked.findings.entries()) {
    if (first === undefined || !recording) {
      diagnostics.push(finding);
      continue;
    }
    const replay = numbered(first, index + 1);
    options.spare(replay);
    const fault = await saveReplay(replay, recording, "check", force);
    diagnostics.push(...(fault ? [finding, fault] : [{ ...finding, replay }]));
  }
  return { ...level, diagnostics, spent: checked.spent };
}
