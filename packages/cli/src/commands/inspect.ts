import { checkFile } from "../check-file.js";
import { EXIT, type ExitCode } from "../exit.js";
import { requireFile } from "../files/read-file.js";
import type { CheckedFile } from "../formats/checked-file.js";
import { print } from "../print.js";
import { toJson } from "../reports/json.js";
import { framesOf } from "../reports/text.js";

export async function inspect(path: string, { format }: { format: "text" | "json" }): Promise<ExitCode> {
  requireFile(path);
  const report = await checkFile(path);
  const { diagnostics } = report;
  const inspection = await inspectionOf(report);
  if (format === "json") {
    print(toJson({ path, ...inspection?.summary(), diagnostics }));
  } else if (inspection) {
    process.stderr.write(framesOf(report, process.stderr));
    print(inspection.text());
  } else {
    print(framesOf(report, process.stdout));
  }
  return inspection ? EXIT.fine : EXIT.failed;
}

/** What is printed, as JSON and as text; nothing when the file has errors. */
async function inspectionOf({
  path,
  level,
  map,
}: CheckedFile): Promise<{ summary(): object; text(): string } | undefined> {
  if (level) {
    const { describeLevel, summarizeLevel } = await import("../formats/describe-level.js");
    return { summary: () => summarizeLevel(level), text: () => describeLevel(path, level) };
  }
  if (!map) return undefined;
  const { describeMap, summarizeMap } = await import("../formats/describe-map.js");
  return { summary: () => summarizeMap(map), text: () => describeMap(path, map) };
}
