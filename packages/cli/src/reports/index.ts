import { print } from "../print.js";
import type { Report } from "./file-report.js";
import { jsonReport } from "./json.js";
import { textReport } from "./text.js";

const WRITERS = {
  text: async () => textReport,
  json: async () => jsonReport,
  github: async () => (await import("./github.js")).githubReport,
  sarif: async () => (await import("./sarif.js")).sarifReport,
  junit: async () => (await import("./junit.js")).junitReport,
};

export type ReportFormat = keyof typeof WRITERS;

export async function writeReport(format: ReportFormat, report: Report): Promise<void> {
  print((await WRITERS[format]())(report));
  // The other formats go to a file or a machine, and a log should still say why its job failed.
  const unwinnable = report.files.some(({ diagnostics }) => diagnostics.some((found) => found.unwinnable));
  if (format !== "text" && (format !== "json" || report.warningsFail || unwinnable))
    process.stderr.write(`${report.summary}\n`);
}
