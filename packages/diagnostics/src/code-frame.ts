import type { Diagnostic } from "./diagnostic.js";
import { printable } from "./printable.js";

// A level's waves are one line of any length, so a frame shows a window on the line.
const WINDOW = 96;
const LEAD = 40;

const ANSI = { error: "1;31", warning: "1;33", place: "1", gutter: "2" } as const;
type Paint = (role: keyof typeof ANSI, text: string) => string;

/** The file that some diagnostics are about, and how to show them. */
export interface FormatOptions {
  /** The file's name, as the user knows it. */
  readonly path: string;
  /** The file's text. Without it there is no code frame. */
  readonly source?: string;
  /** Adds a terminal's colour codes. */
  readonly color?: boolean;
}

/**
 * Writes each diagnostic as a heading and a code frame. Nothing in the path or the source can add a line or a
 * terminal command.
 *
 * @example
 * // coast.tdl:7:11 error decimal-comma: a delay takes a point, not a comma
 * //   7 | WAVES=[(1,0,5)_(5,2)]
 * //     |           ^^^ write 0.5
 */
export function formatDiagnostics(diagnostics: readonly Diagnostic[], options: FormatOptions): string[] {
  if (typeof options?.path !== "string" || (options.source !== undefined && typeof options.source !== "string"))
    throw new TypeError(
      "formatDiagnostics takes { path, source }, where the source is the file's text and not its bytes",
    );
  const lastLine = diagnostics.reduce((last, { line = 0 }) => Math.max(last, line), 0);
  const lines = options.source?.split(/\r\n?|\n/, lastLine);
  const paint: Paint = (role, text) => (options.color ? `\u001b[${ANSI[role]}m${text}\u001b[0m` : text);
  return diagnostics.map((diagnostic) => {
    const { severity, code, message, line, column, hint } = diagnostic;
    const place = [printable(options.path), line, column].filter((part) => part !== undefined).join(":");
    const heading = `${paint("place", place)} ${paint(severity, `${severity} ${code}`)}: ${printable(message)}`;
    const quoted = line === undefined ? undefined : lines?.[line - 1];
    if (quoted !== undefined) return `${heading}\n${frame(diagnostic, quoted, paint)}`;
    return hint ? `${heading}\n  ${printable(hint)}` : heading;
  });
}

function frame(diagnostic: Diagnostic, text: string, paint: Paint): string {
  const { line, column = 1, endLine = line, endColumn = column, hint } = diagnostic;
  const start = column - 1;
  const from = text.length > WINDOW ? Math.max(0, start - LEAD) : 0;
  const to = Math.min(text.length, from + WINDOW);
  const end = Math.min(to, endLine === line ? endColumn - 1 : to);
  const show = (first: number, last: number): string => printable(text.slice(first, last).replaceAll("\t", " "));

  const cut = from > 0 ? "…" : "";
  const indent = " ".repeat(columnsOf(cut + show(from, start)));
  const carets = "^".repeat(Math.max(1, columnsOf(show(start, end))));
  const marker = paint(diagnostic.severity, hint ? `${carets} ${printable(hint)}` : carets);
  const quote = `${cut}${show(from, to)}${to < text.length ? "…" : ""}`;
  const number = String(line);
  return [
    `  ${paint("gutter", `${number} |`)} ${quote}`.trimEnd(),
    `  ${paint("gutter", `${" ".repeat(number.length)} |`)} ${indent}${marker}`,
  ].join("\n");
}

/** How wide a terminal draws the text: accents take no room, ideographs and emoji take two columns. */
function columnsOf(text: string): number {
  return text
    .replace(/\p{M}/gu, "")
    .replace(/[\p{Ideographic}\p{Emoji_Presentation}\u3000-\u30ff\uac00-\ud7af\uff01-\uff60]/gu, "..").length;
}
