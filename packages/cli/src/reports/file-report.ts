import type { Diagnostic } from "@gridcade/diagnostics";

export interface Problem extends Diagnostic {
  /** On a warning which proves that a level or map cannot be won. */
  readonly unwinnable?: true;
  /** The file that its line is in, if that is one which the level names, such as a tileset. */
  readonly file?: string;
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
  /** The same for each `file` of a diagnostic. */
  readonly sideSources?: ReadonlyMap<string, string>;
  /** Which level of an LDtk project it is about. */
  readonly levelName?: string;
}

/** How a level is named to people. */
export function titleOf({ path, levelName }: Pick<FileReport, "path" | "levelName">): string {
  return levelName === undefined ? path : `${path}#${levelName}`;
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

export function placeOf(path: string, { file, line, column }: Pick<Problem, "file" | "line" | "column">): string {
  return [file ?? path, line, column].filter((part) => part !== undefined).join(":");
}
