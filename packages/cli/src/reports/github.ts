import { type Diagnostic, printable } from "@gridcade/diagnostics";
import { adviceOf, fails, placeOf, type Report } from "./file-report.js";
import { repositoryPath } from "./repository-path.js";

export interface Annotation extends Pick<Diagnostic, "line" | "column" | "endLine" | "endColumn" | "message"> {
  readonly severity: Diagnostic["severity"] | "notice";
  readonly path: string;
  readonly title: string;
}

function escapeProperty(value: string | number): string {
  return printable(String(value).replace(/[%\r\n:,]/g, encodeURIComponent));
}

/** One workflow command, on one line whatever it quotes. */
export function annotation({ severity, path, line, column, endLine, endColumn, title, message }: Annotation): string {
  // GitHub takes columns only within one line, and its last one is inside the range.
  const columns = column !== undefined && (endLine ?? line) === line;
  const properties = Object.entries({
    file: repositoryPath(path),
    line,
    endLine,
    col: columns ? column : undefined,
    endColumn: columns && endColumn !== undefined ? Math.max(column, endColumn - 1) : undefined,
    title,
  }).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${escapeProperty(value)}`));
  // The log shows the message alone, so it repeats the place.
  const text = printable(`${placeOf(path, { line, column })}: ${message}`).replaceAll("%", "%25");
  return `::${severity} ${properties.join(",")}::${text}\n`;
}

export function githubReport({ files }: Report): string {
  return files
    .flatMap(({ path, diagnostics }) =>
      diagnostics.map((found) =>
        annotation({
          ...found,
          severity: fails(found) ? "error" : "warning",
          path: found.file ?? path,
          title: found.code,
          message: adviceOf(found),
        }),
      ),
    )
    .join("");
}
