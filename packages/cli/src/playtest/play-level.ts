import type { Diagnostic } from "@gridcade/diagnostics";
import { DEFAULT_BUDGET, type Details, searchKeeping } from "@gridcade/game-tower-defense/bot";
import { type Setup, setupFor, TICKS_PER_SECOND, towerDefense } from "@gridcade/game-tower-defense/rules";
import { type Progress, playtest } from "@gridcade/playtest";
import { parseTdl } from "@gridcade/tdl-parser";
import type { LevelInput } from "../files/level-inputs.js";
import { readLevel } from "../formats/read-level.js";
import type { LevelResult, Play } from "./result.js";
import { saveReplay, warnIfStale } from "./saved-replay.js";

export interface PlayOptions {
  readonly budget?: number;
  readonly minLives?: number;
  /** The file for the replay of a win. */
  readonly replay?: string;
  readonly force?: boolean;
  readonly onProgress: (progress: Progress<Details>, waveCount: number) => void;
}

/** The parser knows where each monster stands, and tells it to a check that reports one. */
function placeOfMonster(bytes: Uint8Array, index: number): LevelResult["place"] {
  const code = "no-win";
  const { diagnostics } = parseTdl(bytes, {
    check: (_, report) => report({ severity: "error", code, message: "", fields: ["WAVES"], index }),
  });
  const found = diagnostics.find((diagnostic) => diagnostic.code === code);
  return found && { line: found.line, column: found.column };
}

export async function playLevel(input: LevelInput, options: PlayOptions): Promise<LevelResult> {
  const { replay } = options;
  const stale = (setup?: Setup): Diagnostic[] => (replay === undefined ? [] : warnIfStale(replay, setup));
  const read = readLevel(input);
  if ("diagnostics" in read) return { ...read, diagnostics: [...read.diagnostics, ...stale()] };
  const { level, bytes } = read;
  const { path } = input;

  const { budget = DEFAULT_BUDGET } = options;
  const minLives = Math.min(options.minLives ?? 1, level.life);
  const waveCount = level.waves.length;
  const onProgress = (progress: Progress<Details>): void => options.onProgress(progress, waveCount);
  const setup = setupFor(level);
  const attempt = playtest(towerDefense, { setup, search: searchKeeping(minLives), budget, onProgress });
  const details = attempt.details as Details;
  const play: Play = {
    outcome: details.outcome,
    wave: details.waves.length,
    waveCount,
    lives: details.waves.at(-1)?.lives ?? 0,
    startingLives: level.life,
    minLives,
    seconds: Math.round(attempt.ticks / TICKS_PER_SECOND),
    simulations: attempt.spent,
    budget,
    waves: details.waves.map((standing, index) => ({ wave: index + 1, ...standing })),
    build: details.towers.map(({ kind, x, y, levels, targeting, spent }) => {
      // From 1, as the game shows them.
      const { damage, rate, range, special } = levels;
      return {
        kind,
        x,
        y,
        levels: { damage: damage + 1, rate: rate + 1, range: range + 1, special: special + 1 },
        targeting,
        spent,
      };
    }),
  };
  if (!attempt.won) {
    const before = level.waves.slice(0, play.wave - 1).reduce((sum, wave) => sum + wave.length, 0);
    return { path, play, diagnostics: stale(setup), place: placeOfMonster(bytes, before) };
  }
  if (replay === undefined) return { path, play, diagnostics: [] };
  const fault = await saveReplay(replay, attempt.replay(), options.force);
  return fault ? { path, play, diagnostics: [fault, ...stale(setup)] } : { path, play, replay, diagnostics: [] };
}
