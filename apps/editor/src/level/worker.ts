import { type Details, type Standing, search } from "@gridcade/game-tower-defense/bot";
import { englishLevelWords, frenchLevelWords, type Problem } from "@gridcade/game-tower-defense/check";
import { setupFor, TICKS_PER_SECOND, towerDefense } from "@gridcade/game-tower-defense/rules";
import { playtest } from "@gridcade/playtest";
import { encodeReplay } from "@gridcade/render-loop";
import { parseTdl } from "@gridcade/tdl-parser";
import { exposeJobs } from "../workers/expose-jobs.js";
import { problemsOf } from "./model/problems.js";

export interface Verdict {
  readonly outcome: Details["outcome"];
  readonly start: Standing;
  readonly waves: readonly Standing[];
  readonly waveCount: number;
  readonly seconds: number;
  readonly towers: number;
  readonly replay: string;
}

export interface Progress {
  readonly simulations: number;
  readonly budget: number;
  /** The furthest so far, from 0. */
  readonly wave: number;
}

const PROGRESS_EVERY_MS = 100;

const jobs = {
  check: (text: string, tracks: readonly string[] | undefined, french: boolean): Problem[] =>
    problemsOf(text, tracks, french ? frenchLevelWords : englishLevelWords),

  async playtest(text: string, tell: (progress?: Progress) => void): Promise<Verdict> {
    const { level } = parseTdl(text);
    if (!level) throw new Error("the level has errors");
    // A message port may deliver nothing until its thread has been idle once, and the search never yields.
    await tell();
    let told = Number.NEGATIVE_INFINITY;
    const { details, ticks, replay } = playtest(towerDefense, {
      setup: setupFor(level),
      search,
      onProgress({ spent, budget, details }) {
        if (performance.now() - told < PROGRESS_EVERY_MS) return;
        told = performance.now();
        tell({ simulations: spent, budget, wave: details?.wave ?? 0 });
      },
    });
    const { outcome, waves, towers } = details as Details;
    return {
      outcome,
      start: { lives: level.life, gold: level.money, spent: 0 },
      waves,
      waveCount: level.waves.length,
      seconds: ticks / TICKS_PER_SECOND,
      towers: towers.length,
      replay: encodeReplay(replay()),
    };
  },
};

export type Jobs = typeof jobs;

exposeJobs(jobs);
