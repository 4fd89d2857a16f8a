import { formatDiagnostics, printable } from "@gridcade/diagnostics";
import { countOf, type FileReport } from "./file-report.js";

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Colour only on a terminal, and never against NO_COLOR. */
export function framesOf({ path, source, diagnostics }: FileReport, stream: NodeJS.WriteStream): string {
  const color = stream.isTTY && stream.hasColors();
  return formatDiagnostics(diagnostics, { path, source, color })
    .map((frame) => `${frame}\n\n`)
    .join("");
}

export function textReport(reports: readonly FileReport[]): string {
  const [errors, warnings] = [countOf(reports, "error"), countOf(reports, "warning")];
  const found = errors + warnings === 0 ? "no problem" : `${plural(errors, "error")}, ${plural(warnings, "warning")}`;
  return `${reports.map((report) => framesOf(report, process.stdout)).join("")}${plural(reports.length, "file")} checked: ${found}\n`;
}

/** What `inspect` prints: a file's name, a row for each fact, then any further lines. */
export function table(path: string, rows: readonly (readonly unknown[])[], more: readonly string[] = []): string {
  return `${[printable(path), ...rows.map(([name, value]) => `  ${String(name).padEnd(9)}${value}`), ...more].join("\n")}\n`;
}
