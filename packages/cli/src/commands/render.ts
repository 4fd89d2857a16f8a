import { EXIT, type ExitCode, UsageError } from "../exit.js";
import { filesOf, type InputOptions, type LevelInput, levelInputs } from "../files/level-inputs.js";
import { spareInputs, writeOutput } from "../outputs/guard.js";
import { pictureOutput } from "../outputs/picture-output.js";
import { type SizeOptions, takePicture } from "../picture/picture.js";
import { picturePaths } from "../picture/picture-paths.js";
import { plural } from "../plural.js";
import { print } from "../print.js";
import type { FileReport } from "../reports/file-report.js";
import { loggable } from "../reports/log-text.js";
import { framesOf } from "../reports/text.js";

interface Options extends InputOptions, SizeOptions {
  readonly output: string;
  readonly force?: boolean;
}

/** Gives the report of what stopped it, if anything did. Only the format's own code is loaded. */
async function renderFile(input: LevelInput, output: string, options: Options): Promise<FileReport | undefined> {
  const isMap = input.format === "ehm";
  const format = isMap ? await import("../picture/map-subject.js") : await import("../picture/level-subject.js");
  const subject = format.readSubject(input);
  if ("diagnostics" in subject) return subject;
  const { png, width, height, notes } = await takePicture(subject, options);
  const fault = await writeOutput(pictureOutput(output, png), options.force);
  if (fault) return { path: output, diagnostics: [fault] };
  for (const note of notes) process.stderr.write(`${loggable(input.path)}: ${note}\n`);
  print(`${loggable(output)}: ${width} x ${height}\n`);
  return undefined;
}

export async function render(paths: string[], options: Options): Promise<ExitCode> {
  const inputs = await levelInputs(paths, options);
  if (inputs.length === 0) throw new UsageError("nothing is left to draw; --no-config draws what is ignored");
  const outputOf = picturePaths(paths, inputs, options.output);
  spareInputs(
    filesOf(inputs),
    inputs.map(({ path }) => outputOf(path)),
  );
  let failures = 0;
  for (const input of inputs) {
    const report = await renderFile(input, outputOf(input.path), options);
    if (!report) continue;
    process.stderr.write(framesOf(report, process.stderr));
    failures++;
  }
  if (inputs.length > 1)
    process.stderr.write(`${plural(inputs.length - failures, "picture")} written, ${failures} failed\n`);
  return failures > 0 ? EXIT.failed : EXIT.fine;
}
