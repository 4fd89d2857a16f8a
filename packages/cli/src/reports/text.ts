import { formatDiagnostics } from "@gridcade/diagnostics";
import { plural } from "../plural.js";
import { countOf, type FileReport, type Report, titleOf } from "./file-report.js";
import { leadingPath, withoutLogCommands } from "./log-text.js";

/** Colour only on a terminal, and never against NO_COLOR. */
export function framesOf(report: FileReport, stream: NodeJS.WriteStream): string {
  const { path, source, sideSources, diagnostics } = report;
  const color = stream.isTTY && stream.hasColors();
  return [...new Set(diagnostics.map(({ file }) => file))]
    .flatMap((file) => {
      const own = diagnostics.filter((found) => found.file === file);
      const quoted = file === undefined ? source : sideSources?.get(file);
      const name = file ?? (own.some(({ line }) => line) ? path : titleOf(report));
      return formatDiagnostics(own, { path: leadingPath(name), source: quoted, color });
    })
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
