import { printable } from "@gridcade/diagnostics";
import type { FileReport } from "./file-report.js";

/** JSON that is also safe to show on a terminal: `JSON.stringify` leaves some control characters as they are. */
export function toJson(value: unknown): string {
  return `${printable(JSON.stringify(value))}\n`;
}

export function jsonReport(reports: readonly FileReport[]): string {
  return toJson({ files: reports.map(({ path, diagnostics }) => ({ path, diagnostics })) });
}
