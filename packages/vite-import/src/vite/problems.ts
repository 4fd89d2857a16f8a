import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { type Diagnostic, formatDiagnostics } from "@gridcade/diagnostics";
import { decodeText } from "@gridcade/text-codec";
import type { Rollup } from "vite";

/** `file` is absolute. Without it, the problem is in the file that is imported. */
export type Problem = Diagnostic & { readonly file?: string };

/** Each as a heading and a code frame, as the command prints it. */
export function describe(problems: readonly Problem[], imported: string, root: string): string[] {
  const sources = new Map<string, string>();
  return problems.flatMap(({ file = imported, ...diagnostic }) => {
    if (diagnostic.line !== undefined && !sources.has(file)) sources.set(file, decodeText(readFileSync(file)).text);
    return formatDiagnostics([diagnostic], { path: relative(root, file), source: sources.get(file) });
  });
}

/** Vite's overlay shows one error: it links to the first, and lists the others below that one's frame. */
export function failureOf(errors: readonly Problem[], imported: string, root: string): Rollup.RollupError {
  const [message = "", ...frame] = describe(errors, imported, root).join("\n\n").split("\n");
  const { file = imported, line, column = 1 } = errors[0] ?? {};
  // The plugin's own stack would say nothing about the file.
  return { message, frame: frame.join("\n"), stack: "", id: file, loc: line ? { file, line, column } : undefined };
}
