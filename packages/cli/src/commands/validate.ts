import { checkFile } from "../check-file.js";
import { EXIT, type ExitCode } from "../exit.js";
import { findLevels } from "../files/find-levels.js";
import { countOf, type FileReport } from "../reports/file-report.js";
import { jsonReport } from "../reports/json.js";
import { textReport } from "../reports/text.js";

const FORMATS = { text: textReport, json: jsonReport };
const NOT_FOUND: Omit<FileReport, "path"> = {
  diagnostics: [{ severity: "error", code: "not-found", message: "no level is found here" }],
};

export async function validate(paths: string[], { format }: { format: keyof typeof FORMATS }): Promise<ExitCode> {
  const reports: FileReport[] = [];
  for (const { path, found } of await findLevels(paths)) {
    const { diagnostics, source } = found ? await checkFile(path) : NOT_FOUND;
    reports.push({ path, diagnostics, source });
  }
  process.stdout.write(FORMATS[format](reports));
  return countOf(reports, "error") > 0 ? EXIT.failed : EXIT.fine;
}
