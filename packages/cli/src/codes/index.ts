import type { CodeEntry, Codes } from "./entry.js";
import { FILE_CODES } from "./file-codes.js";
import { LEVEL_CODES } from "./level-codes.js";
import { MAP_CODES } from "./map-codes.js";

export const CODES: Codes = { ...LEVEL_CODES, ...MAP_CODES, ...FILE_CODES };

const KINDS = { error: "Error", warning: "Warning", portable: "Error under `--portable`" };

/** An entry as Markdown, without its heading. */
export function explanation({ kind, cause, remedy, example }: CodeEntry): string {
  const marked = (mark: string, lines: string): string => lines.replace(/^/gm, `${mark} `).replace(/ $/gm, "");
  const diff = example ? `\n\n\`\`\`diff\n${marked("-", example[0])}\n${marked("+", example[1])}\n\`\`\`` : "";
  return `${KINDS[kind]}. ${cause} ${remedy}${diff}`;
}

function pairsOf(name: string): Set<string> {
  return new Set(Array.from(`${name}$`.toLowerCase(), (letter, at) => `${name[at - 1] ?? "^"}${letter}`.toLowerCase()));
}

/** The name that shares most of its pairs of letters with what was typed, if any shares half. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const pairs = pairsOf(typed.slice(0, 60));
  const scored = names.map((name) => {
    const own = [...pairsOf(name)];
    return { name, score: (2 * own.filter((pair) => pairs.has(pair)).length) / (own.length + pairs.size) };
  });
  return scored.sort((a, b) => b.score - a.score).find(({ score }) => score >= 0.5)?.name;
}
