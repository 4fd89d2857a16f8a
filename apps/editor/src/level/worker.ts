import { type Details, type Standing, search } from "@gridcade/game-tower-defense/bot";
import { englishLevelWords, frenchLevelWords, type Problem } from "@gridcade/game-tower-defense/check";
import { type GenerateOptions, generateLevel } from "@gridcade/game-tower-defense/generate";
import { setupFor, towerDefense } from "@gridcade/game-tower-defense/rules";
import { type Level, parseTdl } from "@gridcade/tdl-parser";
import { type Report, runPlaytest, type Tell } from "../verdict/run-playtest.js";
import { exposeJobs } from "../workers/expose-jobs.js";
import { problemsOf } from "./model/problems.js";

export interface LevelReport extends Report<Details> {
  readonly details: Details;
  readonly start: Standing;
  readonly waveCount: number;
}

const jobs = {
  check: (text: string, tracks: readonly string[] | undefined, french: boolean): Problem[] =>
    problemsOf(text, tracks, french ? frenchLevelWords : englishLevelWords),

  async generate(options: GenerateOptions, onProgress: (done: number) => unknown): Promise<Level> {
    // As for a playtest, the port must have been idle once.
    await onProgress(0);
    return generateLevel({ ...options, onProgress });
  },

  async playtest(text: string, tell: Tell<Details>): Promise<LevelReport> {
    const { level } = parseTdl(text);
    if (!level) throw new Error("the level has errors");
    const report = await runPlaytest(towerDefense, { setup: setupFor(level), search }, tell);
    const start = { lives: level.life, gold: level.money, spent: 0 };
    return { ...report, details: report.details as Details, start, waveCount: level.waves.length };
  },
};

export type Jobs = typeof jobs;

exposeJobs(jobs);
