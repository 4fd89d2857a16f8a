import { type Difficulty, generateLevel, levelNameOf } from "@gridcade/game-tower-defense/generate";
import type { Level } from "@gridcade/tdl-parser";

export interface Request {
  readonly seed: string;
  readonly difficulty: Difficulty;
}

export interface Made {
  readonly level: Level;
  readonly names: Record<"en" | "fr", string>;
}

/** The share of the work that is done, and at last the level. */
export type Reply = number | Made;

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", ({ data: { seed, difficulty } }: MessageEvent<Request>) => {
  const level = generateLevel({ seed, difficulty, onProgress: reply });
  reply({ level, names: { en: levelNameOf(seed, "en"), fr: levelNameOf(seed, "fr") } });
});
