import { createRandom, pick, type Seed } from "@gridcade/random";
import type { Level } from "@gridcade/tdl-parser";
import { DIFFICULTIES, type Difficulty, GRADES } from "./difficulties.js";
import { fitWaves } from "./fit-waves.js";
import { landscapeOf } from "./landscape.js";
import { outlineWaves } from "./outline.js";
import { THEMES, waveOf } from "./themes.js";
import { tune } from "./tune.js";

export interface GenerateOptions {
  /** A number and its decimal text are the same seed. */
  readonly seed: Seed;
  readonly difficulty: Difficulty;
  /** Told the share of the work that is done, which rises to 1. */
  readonly onProgress?: (done: number) => void;
}

/** All of a level but its waves, for which one monster stands in. It takes no play, so a preview can show it at once. */
export function draftLevel({ seed, difficulty }: GenerateOptions): Level {
  const { life, money } = GRADES[difficulty];
  const { land } = landscapeOf(seed);
  const track = pick(createRandom(seed, "music"), [
    land.water ? "tide" : "meadow",
    difficulty > 3 ? "siege" : "glorious",
  ]);
  return { life, money, ...land, waves: [waveOf(THEMES.scouts, 1, 1)], musicPath: `music/${track}.wav` };
}

/**
 * Makes a level that the bot has won, tuned for `playtest` to rate it at the difficulty. The same seed and difficulty
 * give the same level on every machine.
 *
 * @example formatTdl(generateLevel({ seed: "day-2027-01-01", difficulty: 3 }))
 */
export function generateLevel({ seed, difficulty, onProgress }: GenerateOptions): Level {
  if (!DIFFICULTIES.includes(difficulty))
    throw new RangeError(`generateLevel needs a difficulty of 1, 2, 3, 4 or 5; got ${difficulty}`);
  const grade = GRADES[difficulty];
  const draft = draftLevel({ seed, difficulty });
  const beats = outlineWaves(seed, grade.waves);

  let done = 0;
  // How many rounds it takes is not known, so each wave is a share of what is left.
  const onWave = (): void => {
    done += (1 - done) / beats.length;
    onProgress?.(done);
  };
  const level = tune(difficulty, (margin) => ({
    ...draft,
    waves: fitWaves(draft, beats, { ...grade, margin }, onWave),
  }));
  onProgress?.(1);
  return level;
}
