import { checkFile } from "../check-file.js";
import { describeLevel, summarizeLevel } from "../describe-level.js";
import { EXIT, type ExitCode } from "../exit.js";
import { requireFile } from "../files/read-file.js";
import { toJson } from "../reports/json.js";
import { framesOf } from "../reports/text.js";

export function inspect(path: string, { format }: { format: "text" | "json" }): ExitCode {
  requireFile(path);
  const report = checkFile(path);
  const { level, diagnostics } = report;
  if (format === "json") {
    process.stdout.write(toJson({ path, ...(level && summarizeLevel(level)), diagnostics }));
  } else if (level) {
    process.stderr.write(framesOf(report, process.stderr));
    process.stdout.write(describeLevel(path, level));
  } else {
    process.stdout.write(framesOf(report, process.stdout));
  }
  return level ? EXIT.fine : EXIT.failed;
}
