import { formatDiagnostics } from "@gridcade/diagnostics";
import { plural } from "../plural.js";
import { countOf, type FileReport, type Report } from "./file-report.js";
import { leadingPath, withoutLogCommands } from "./log-text.js";

/** Colour only on a terminal, and never against NO_COLOR. */
export function framesOf({ path, source, diagnostics }: FileReport, stream: NodeJS.WriteStream): string {
  const color = stream.isTTY && stream.hasColors();
  return formatDiagnostics(diagnostics, { path: leadingPath(path), source, color })
    .map((frame) => `${withoutLogCommands(frame)}\n\n`)
    .join("");
}

export function problemsOf(files: readonly FileReport[]): string {
  const [errors, warnings] = [countOf(files, "error"), countOf(files, "warning")];
  return errors + warnings === 0 ? "no problem" : `${plural(errors, "error")}, ${plural(warnings, "warning")}`;
}

export function textReport({ files, summary }: Report): string {
  const frames = files.map((file) => (file.diagnostics.length > 0 ? framesOf(file, process.stdout) : ""));
  return `${frames.join("")}${summary}\n`;
}
