import { DEFAULT_BUDGET, type Progress, playtest } from "@gridcade/game-tower-defense/bot";
import { setupFor, TICKS_PER_SECOND } from "@gridcade/game-tower-defense/rules";
import { encodeReplay } from "@gridcade/render-loop";
import { MAX_REPLAY_BYTES } from "@gridcade/render-loop/internal";
import { parseTdl } from "@gridcade/tdl-parser";
import type { LevelInput } from "../files/level-inputs.js";
import { writeFile } from "../files/write-file.js";
import { readLevel } from "../formats/read-level.js";
import type { LevelResult, Play } from "./result.js";

export interface PlayOptions {
  readonly budget?: number;
  readonly minLives?: number;
  /** The file for the replay of a win. */
  readonly replay?: string;
  readonly onProgress: (progress: Progress, waveCount: number) => void;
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

function saveReplay(path: string, text: string): Pick<LevelResult, "replay" | "diagnostics"> {
  const fault =
    Buffer.byteLength(text) > MAX_REPLAY_BYTES ? "it is larger than a replay may be" : writeFile(path, text)?.message;
  if (!fault) return { replay: path, diagnostics: [] };
  return {
    diagnostics: [{ severity: "error", code: "unwritable", message: `the replay ${path} is not saved: ${fault}` }],
  };
}

export function playLevel(input: LevelInput, options: PlayOptions): LevelResult {
  const read = readLevel(input);
  if ("diagnostics" in read) return read;
  const { level, bytes } = read;
  const { path } = input;

  const { budget = DEFAULT_BUDGET } = options;
  const minLives = Math.min(options.minLives ?? 1, level.life);
  const waveCount = level.waves.length;
  const onProgress = (progress: Progress): void => options.onProgress(progress, waveCount);
  const attempt = playtest(setupFor(level), { budget, minLives, onProgress });
  const play: Play = {
    outcome: attempt.outcome,
    wave: attempt.waves.length,
    waveCount,
    lives: attempt.waves.at(-1)?.lives ?? 0,
    startingLives: level.life,
    minLives,
    seconds: Math.round(attempt.ticks / TICKS_PER_SECOND),
    simulations: attempt.simulations,
    budget,
    waves: attempt.waves.map((standing, index) => ({ wave: index + 1, ...standing })),
    build: attempt.towers.map(({ kind, x, y, levels, targeting, spent }) => {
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
  if (attempt.outcome !== "won") {
    const before = level.waves.slice(0, play.wave - 1).reduce((sum, wave) => sum + wave.length, 0);
    return { path, play, diagnostics: [], place: placeOfMonster(bytes, before) };
  }
  if (options.replay === undefined) return { path, play, diagnostics: [] };
  return { path, play, ...saveReplay(options.replay, encodeReplay(attempt.replay())) };
}
