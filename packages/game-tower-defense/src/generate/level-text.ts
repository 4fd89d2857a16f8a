import { printable } from "@gridcade/diagnostics";
import { formatTdl, type Level } from "@gridcade/tdl-parser";
import type { GenerateOptions } from "./generate-level.js";

/** As one word of a POSIX shell. */
function quoted(word: string): string {
  return /^[\p{L}\p{N}_.:-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The command that makes a level again. */
export function commandFor({ seed, difficulty }: GenerateOptions): string {
  return `gridcade level --seed ${quoted(String(seed))} --difficulty ${difficulty}`;
}

/** A level's file in canonical form, under some lines of comment. */
export function withComments(level: Level, comments: readonly string[]): string {
  return comments.map((comment) => `# ${printable(comment)}\n`).join("") + formatTdl(level);
}
