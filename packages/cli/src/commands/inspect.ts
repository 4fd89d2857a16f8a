import { checkFile } from "../check-file.js";
import { EXIT, type ExitCode } from "../exit.js";
import { requireFile } from "../files/read-file.js";
import { toJson } from "../reports/json.js";
import { framesOf } from "../reports/text.js";

export async function inspect(path: string, { format }: { format: "text" | "json" }): Promise<ExitCode> {
  requireFile(path);
  const report = await checkFile(path);
  const { inspection, diagnostics } = report;
  if (format === "json") {
    process.stdout.write(toJson({ path, ...inspection?.summary(), diagnostics }));
  } else if (inspection) {
    process.stderr.write(framesOf(report, process.stderr));
    process.stdout.write(inspection.text());
  } else {
    process.stdout.write(framesOf(report, process.stdout));
  }
  return inspection ? EXIT.fine : EXIT.failed;
}
