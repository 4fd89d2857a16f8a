import { readFileSync } from "node:fs";
import { dirname, isAbsolute, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { CodePlace } from "./failure.js";

const FRAME = /^\s+at (?:async )?(?:.*? \()?(.+?):(\d+):\d+\)?$/;
const THIS_FILE = fileURLToPath(import.meta.url);
/** The bundle; or, from source, the command and the libraries that call a game. */
const OURS = THIS_FILE.endsWith(".ts")
  ? ["cli", "playtest", "render-loop"].map((name) => fileURLToPath(new URL(`../../../${name}`, import.meta.url)))
  : [dirname(THIS_FILE)];

function isTheGames(file: string): boolean {
  const inside = (folder: string): boolean => {
    const way = relative(folder, file);
    return !isAbsolute(way) && way.split(sep)[0] !== "..";
  };
  return isAbsolute(file) && !/[\\/]node_modules[\\/]/.test(file) && !OURS.some(inside);
}

/** A compiled file keeps its lines but not its columns, so the place is a whole line, or the `part` of one. */
export function placeIn(file: string, line: number | undefined, part?: string): CodePlace {
  try {
    const lines = readFileSync(file, "utf8").split(/\r\n?|\n/);
    const index = line === undefined ? lines.findIndex((text) => part && text.includes(part)) : line - 1;
    const marked = part ?? lines[index]?.trim() ?? "";
    const column = (lines[index]?.indexOf(marked) ?? -1) + 1;
    return column > 0 ? { file, line: index + 1, column, endColumn: column + marked.length } : { file, line };
  } catch {
    return { file, line };
  }
}

/** The innermost line of a game's own code in an error's stack. */
export function placeOfError(error: unknown): CodePlace | undefined {
  const { stack } = Object(error);
  for (const frame of typeof stack === "string" ? stack.split("\n") : []) {
    const [, name = "", line] = FRAME.exec(frame) ?? [];
    const file = name.startsWith("file:") ? fileURLToPath(name) : name;
    if (isTheGames(file)) return placeIn(file, Number(line));
  }
  return undefined;
}
