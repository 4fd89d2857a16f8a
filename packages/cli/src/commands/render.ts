import { printable } from "@gridcade/diagnostics";
import { EXIT, type ExitCode } from "../exit.js";
import { findLevels } from "../files/find-levels.js";
import { writeFile } from "../files/write-file.js";
import { type SizeOptions, takePicture } from "../picture/picture.js";
import { picturePaths } from "../picture/picture-paths.js";
import type { FileReport } from "../reports/file-report.js";
import { framesOf, plural } from "../reports/text.js";

/** Gives the report of what stopped it, if anything did. Only the format's own code is loaded. */
async function renderFile(path: string, output: string, options: SizeOptions): Promise<FileReport | undefined> {
  const isMap = /\.ehm$/i.test(path);
  const format = isMap ? await import("../picture/map-subject.js") : await import("../picture/level-subject.js");
  const subject = format.readSubject(path);
  if ("diagnostics" in subject) return subject;
  const { png, width, height, notes } = await takePicture(subject, options);
  const fault = writeFile(output, png);
  if (fault) return { path: output, diagnostics: [fault] };
  for (const note of notes) process.stderr.write(`${printable(path)}: ${note}\n`);
  process.stdout.write(`${printable(output)}: ${width} x ${height}\n`);
  return undefined;
}

export async function render(paths: string[], options: SizeOptions & { output: string }): Promise<ExitCode> {
  const levels = await findLevels(paths);
  const files = levels.filter(({ found }) => found).map(({ path }) => path);
  const outputs = picturePaths(paths, files, options.output);
  let failures = 0;
  for (const { path } of levels) {
    const output = outputs.get(path);
    const report: FileReport | undefined = output
      ? await renderFile(path, output, options)
      : { path, diagnostics: [{ severity: "error", code: "not-found", message: "no level is found here" }] };
    if (!report) continue;
    process.stderr.write(framesOf(report, process.stderr));
    failures++;
  }
  if (levels.length > 1)
    process.stderr.write(`${plural(levels.length - failures, "picture")} written, ${failures} failed\n`);
  return failures > 0 ? EXIT.failed : EXIT.fine;
}
