import { randomInt } from "node:crypto";
import {
  commandFor,
  type Difficulty,
  type GenerateOptions,
  generateLevel,
  levelNameOf,
  withComments,
} from "@gridcade/game-tower-defense/generate";
import { DEFAULT_MUSIC_PATH } from "@gridcade/tdl-parser/internal";
import { EXIT, type ExitCode, UsageError } from "../exit.js";
import { writeOutput } from "../outputs/guard.js";
import { levelOutput } from "../outputs/level-output.js";
import { print } from "../print.js";
import { loggable } from "../reports/log-text.js";
import { framesOf } from "../reports/text.js";

interface Flags {
  readonly seed?: string;
  readonly difficulty: Difficulty;
  readonly output?: string;
  readonly force?: boolean;
}

/** The game's other tracks have no files, so `validate` would miss them in any folder but the game's own. */
function textOf(options: GenerateOptions): string {
  const made = generateLevel(options);
  const comments = [levelNameOf(options.seed), `To make it again: ${commandFor(options)}`];
  if (made.musicPath !== DEFAULT_MUSIC_PATH)
    comments.push("For its own track, which is built into the game, uncomment:", `MUSIC_PATH=${made.musicPath}`);
  return withComments({ ...made, musicPath: DEFAULT_MUSIC_PATH }, comments);
}

export async function level({ seed: given, difficulty, output, force }: Flags): Promise<ExitCode> {
  if (output !== undefined && !/\.tdl$/i.test(output))
    throw new UsageError(`--output takes a file whose name ends in .tdl; got "${output}"`);
  const seed = given ?? String(randomInt(1e9));
  if (given === undefined) process.stderr.write(`seed ${seed}\n`);
  const text = textOf({ seed, difficulty });
  if (output === undefined) {
    print(text);
    return EXIT.fine;
  }
  const fault = await writeOutput(levelOutput(output, text), force);
  if (fault) process.stderr.write(framesOf({ path: output, diagnostics: [fault] }, process.stderr));
  else print(`${loggable(output)}: ${levelNameOf(seed)}\n`);
  return fault ? EXIT.failed : EXIT.fine;
}
