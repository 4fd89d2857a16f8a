import { formatDiagnostics, printable } from "@gridcade/diagnostics";
import { countOf, type FileReport, type Report } from "./file-report.js";

// GitHub and Azure take `##[` and `##vso[` for a command anywhere in a line of a log.
const LOG_COMMAND = /##(?=(?:vso)?\[)/gi;

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * A path that starts a line. A leading space would pass for a code frame; and a CI's log takes `::` there for a command.
 */
export function leadingPath(path: string): string {
  return /^(?:\s|::)/.test(path) ? `./${path}` : path;
}

/** Colour only on a terminal, and never against NO_COLOR. */
export function framesOf({ path, source, diagnostics }: FileReport, stream: NodeJS.WriteStream): string {
  const color = stream.isTTY && stream.hasColors();
  return formatDiagnostics(diagnostics, { path: leadingPath(path), source, color })
    .map((frame) => `${frame.replace(LOG_COMMAND, "#\\u0023")}\n\n`)
    .join("");
}

export function problemsOf(files: readonly FileReport[]): string {
  const [errors, warnings] = [countOf(files, "error"), countOf(files, "warning")];
  return errors + warnings === 0 ? "no problem" : `${plural(errors, "error")}, ${plural(warnings, "warning")}`;
}

export function textReport({ files, summary }: Report): string {
  return `${files.map((file) => framesOf(file, process.stdout)).join("")}${summary}\n`;
}

/** What `inspect` prints: a file's name, a row for each fact, then any further lines. */
export function table(path: string, rows: readonly (readonly unknown[])[], more: readonly string[] = []): string {
  return `${[printable(path), ...rows.map(([name, value]) => `  ${String(name).padEnd(9)}${value}`), ...more].join("\n")}\n`;
}
