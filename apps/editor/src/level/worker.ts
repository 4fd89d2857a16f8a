import { type Attempt, type Progress, playtest, type Standing } from "@gridcade/game-tower-defense/bot";
import { englishLevelWords, frenchLevelWords, type Problem } from "@gridcade/game-tower-defense/check";
import { setupFor, TICKS_PER_SECOND } from "@gridcade/game-tower-defense/rules";
import { encodeReplay } from "@gridcade/render-loop";
import { parseTdl } from "@gridcade/tdl-parser";
import { problemsOf } from "./model/problems.js";

export type Job =
  | { readonly type: "check"; readonly text: string; readonly tracks?: readonly string[]; readonly french: boolean }
  | { readonly type: "playtest"; readonly text: string };

export interface Verdict {
  readonly outcome: Attempt["outcome"];
  readonly start: Standing;
  readonly waves: readonly Standing[];
  readonly waveCount: number;
  readonly seconds: number;
  readonly towers: number;
  readonly replay: string;
}

export interface Answer {
  readonly problems?: Problem[];
  readonly progress?: Progress;
  readonly verdict?: Verdict;
}

const PROGRESS_EVERY_MS = 100;

const answer = (message: Answer): void => postMessage(message);

addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
  if (job.type === "check") {
    answer({ problems: problemsOf(job.text, job.tracks, job.french ? frenchLevelWords : englishLevelWords) });
    return;
  }
  const { level } = parseTdl(job.text);
  if (!level) throw new Error("the level has errors");
  const waveCount = level.waves.length;
  let told = Number.NEGATIVE_INFINITY;
  const { outcome, waves, towers, ticks, replay } = playtest(setupFor(level), {
    onProgress(progress) {
      if (performance.now() - told < PROGRESS_EVERY_MS) return;
      told = performance.now();
      answer({ progress });
    },
  });
  answer({
    verdict: {
      outcome,
      start: { lives: level.life, gold: level.money, spent: 0 },
      waves,
      waveCount,
      seconds: ticks / TICKS_PER_SECOND,
      towers: towers.length,
      replay: encodeReplay(replay()),
    },
  });
});
