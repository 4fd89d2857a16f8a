import { printable } from "@gridcade/diagnostics";
import type { Report } from "./file-report.js";

/** JSON that is also safe to show on a terminal: `JSON.stringify` leaves some control characters as they are. */
export function toJson(value: unknown): string {
  return `${printable(JSON.stringify(value))}\n`;
}

export function jsonReport({ files }: Report): string {
  return toJson({ files: files.map(({ path, diagnostics }) => ({ path, diagnostics })) });
}
