import type { Diagnostic } from "@gridcade/diagnostics";

export interface Problem extends Diagnostic {
  /** On a warning which proves that a level or map cannot be won. */
  readonly unwinnable?: true;
}

/** Whether this alone fails its file. */
export function fails({ severity, unwinnable }: Problem): boolean {
  return severity === "error" || unwinnable === true;
}

export interface FileReport {
  readonly path: string;
  readonly diagnostics: readonly Problem[];
  /** The text that code frames quote. */
  readonly source?: string;
}

export function countOf(reports: readonly FileReport[], severity: Diagnostic["severity"]): number {
  return reports.flatMap(({ diagnostics }) => diagnostics).filter((found) => found.severity === severity).length;
}

/** All that one run of a command found. */
export interface Report {
  readonly command: string;
  readonly files: readonly FileReport[];
  readonly summary: string;
  /** True when there are more warnings than were allowed. */
  readonly warningsFail?: boolean;
}

/** The cause and what to do about it, for a format that has no code frame. */
export function adviceOf({ message, hint }: Pick<Diagnostic, "message" | "hint">): string {
  return hint ? `${message} (${hint})` : message;
}

export function placeOf(path: string, { line, column }: Pick<Diagnostic, "line" | "column">): string {
  return [path, line, column].filter((part) => part !== undefined).join(":");
}
