import { EXIT, type ExitCode, UsageError } from "../exit.js";
import { ANY_LEVELS } from "../files/find-levels.js";
import { filesOf, type InputOptions, type LevelInput, levelInputs } from "../files/level-inputs.js";
import { type LevelChoice, namesOf, withProjectLevels } from "../files/project-levels.js";
import { spareInputs, writeOutput } from "../outputs/guard.js";
import { pictureOutput } from "../outputs/picture-output.js";
import { type SizeOptions, takePicture } from "../picture/picture.js";
import { faultOf } from "../picture/picture-fault.js";
import { isOnePicture, picturePaths } from "../picture/picture-paths.js";
import { plural } from "../plural.js";
import { print } from "../print.js";
import { type FileReport, titleOf } from "../reports/file-report.js";
import { loggable } from "../reports/log-text.js";
import { framesOf } from "../reports/text.js";

interface Options extends InputOptions, LevelChoice, SizeOptions {
  readonly output: string;
  readonly force?: boolean;
}

const SUBJECTS = {
  tdl: () => import("../picture/level-subject.js"),
  ehm: () => import("../picture/map-subject.js"),
  tilemap: () => import("../picture/tile-map-subject.js"),
};

/** Gives the report of what stopped it, if anything did. Only the format's own code is loaded. */
async function renderFile(input: LevelInput, output: string, options: Options): Promise<FileReport | undefined> {
  const subject = (await SUBJECTS[input.format]()).readSubject(input);
  if ("diagnostics" in subject) return subject;
  spareInputs(subject.pictures ?? [], [output]);
  const picture = await takePicture(subject, options).catch(faultOf);
  if ("code" in picture) return { path: input.path, levelName: input.levelName, diagnostics: [picture] };
  const { png, width, height, notes } = picture;
  const fault = await writeOutput(pictureOutput(output, png), options.force);
  if (fault) return { path: output, diagnostics: [fault] };
  for (const note of notes) process.stderr.write(`${loggable(titleOf(input))}: ${note}\n`);
  print(`${loggable(output)}: ${width} x ${height}\n`);
  return undefined;
}

/** One picture of a project is of its first level, unless another is asked for. */
function firstOfProject(inputs: readonly LevelInput[]): readonly LevelInput[] {
  const [first, ...others] = inputs;
  if (!first || others.length === 0 || others.some(({ path }) => path !== first.path)) return inputs;
  const note = `only its first level is drawn; --level picks among ${namesOf(inputs)}, and a folder for --output takes all`;
  process.stderr.write(`${loggable(first.path)}: ${note}\n`);
  return [first];
}

export async function render(paths: string[], options: Options): Promise<ExitCode> {
  const levels = await withProjectLevels(await levelInputs(paths, options, ANY_LEVELS), options.level);
  const inputs = isOnePicture(options.output) ? firstOfProject(levels) : levels;
  if (inputs.length === 0) throw new UsageError("nothing is left to draw; --no-config draws what is ignored");
  const outputOf = picturePaths(paths, inputs, options.output);
  spareInputs(filesOf(inputs), inputs.map(outputOf));
  let failures = 0;
  for (const input of inputs) {
    const report = await renderFile(input, outputOf(input), options);
    if (!report) continue;
    process.stderr.write(framesOf(report, process.stderr));
    failures++;
  }
  if (inputs.length > 1)
    process.stderr.write(`${plural(inputs.length - failures, "picture")} written, ${failures} failed\n`);
  return failures > 0 ? EXIT.failed : EXIT.fine;
}
