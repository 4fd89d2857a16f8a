import type { FileReport } from "./reports/file-report.js";

export interface CheckedFile extends FileReport {
  /** What `inspect` prints, as JSON and as text. Absent when the file has errors. */
  readonly inspection?: { summary(): object; text(): string };
}

/** By its extension; a file with any other is taken for a `.tdl`. Only that format's code is loaded. */
export async function checkFile(path: string): Promise<CheckedFile> {
  const format = /\.ehm$/i.test(path) ? await import("./formats/ehm.js") : await import("./formats/tdl.js");
  return format.check(path);
}
