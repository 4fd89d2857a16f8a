import type { Diagnostic } from "@gridcade/diagnostics";

export interface FileReport {
  readonly path: string;
  readonly diagnostics: readonly Diagnostic[];
  /** The text that code frames quote. */
  readonly source?: string;
}

export function countOf(reports: readonly FileReport[], severity: Diagnostic["severity"]): number {
  return reports.flatMap(({ diagnostics }) => diagnostics).filter((found) => found.severity === severity).length;
}
