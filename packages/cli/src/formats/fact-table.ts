import { loggable } from "../reports/log-text.js";

/** What `inspect` prints: a file's name, a row for each fact, then any further lines. */
export function factTable(path: string, rows: readonly (readonly unknown[])[], more: readonly string[] = []): string {
  return `${[loggable(path), ...rows.map(([name, value]) => `  ${String(name).padEnd(9)}${value}`), ...more].join("\n")}\n`;
}
