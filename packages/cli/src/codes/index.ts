import type { CodeEntry, Codes } from "./entry.js";
import { FILE_CODES } from "./file-codes.js";
import { LEVEL_CODES } from "./level-codes.js";
import { MAP_CODES } from "./map-codes.js";
import { TILE_MAP_CODES } from "./tile-map-codes.js";

export const CODES: Codes = { ...LEVEL_CODES, ...MAP_CODES, ...TILE_MAP_CODES, ...FILE_CODES };

const KINDS = { error: "Error", warning: "Warning", portable: "Error under `--portable`" };

/** An entry as Markdown, without its heading. */
export function explanation({ kind, cause, remedy, example }: CodeEntry): string {
  const marked = (mark: string, lines: string): string => lines.replace(/^/gm, `${mark} `).replace(/ $/gm, "");
  const diff = example ? `\n\n\`\`\`diff\n${marked("-", example[0])}\n${marked("+", example[1])}\n\`\`\`` : "";
  return `${KINDS[kind]}. ${cause} ${remedy}${diff}`;
}
