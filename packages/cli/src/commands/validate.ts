import { checkInput } from "../check-file.js";
import { EXIT, type ExitCode } from "../exit.js";
import { ANY_LEVELS } from "../files/find-levels.js";
import { type InputOptions, levelInputs } from "../files/level-inputs.js";
import { plural } from "../plural.js";
import { countOf, type FileReport, fails } from "../reports/file-report.js";
import { type ReportFormat, writeReport } from "../reports/index.js";
import { problemsOf } from "../reports/text.js";

interface Options extends InputOptions {
  readonly format: ReportFormat;
  readonly maxWarnings?: number;
  readonly portable?: boolean;
}

export async function validate(paths: string[], options: Options): Promise<ExitCode> {
  const files: FileReport[] = [];
  for (const input of await levelInputs(paths, options, ANY_LEVELS)) {
    if (input.settings.ignored) continue;
    const settings = options.portable ? { ...input.settings, portable: true } : input.settings;
    const { path, diagnostics, source, sideSources } = await checkInput({ ...input, settings });
    // Only the text report quotes, and a thousand sources could fill the memory.
    files.push({ path, diagnostics, ...(options.format === "text" && { source, sideSources }) });
  }
  const warningsFail = countOf(files, "warning") > (options.maxWarnings ?? Number.POSITIVE_INFINITY);
  const excess = warningsFail ? `, and --max-warnings allows ${options.maxWarnings}` : "";
  const lost = files.filter(({ diagnostics }) => diagnostics.some(({ unwinnable }) => unwinnable)).length;
  const verdict = lost > 0 ? `; ${plural(lost, "file")} cannot be won` : "";
  const summary = `${plural(files.length, "file")} checked: ${problemsOf(files)}${excess}${verdict}`;
  await writeReport(options.format, { command: "validate", files, summary, warningsFail });
  return warningsFail || files.some(({ diagnostics }) => diagnostics.some(fails)) ? EXIT.failed : EXIT.fine;
}
