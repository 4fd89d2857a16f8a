import { dirname, isAbsolute, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { decodeText } from "@gridcade/text-codec";
import { readFile } from "../files/read-file.js";
import type { CodePlace } from "./failure.js";

const MOST_SOURCE_BYTES = 8 * 1024 * 1024;
const FRAME = /^\s+at (?:async )?(?:.*? \()?(.+:\d+:\d+)\)?$/;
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

/** The text of one of a game's files, if it can be read. */
export function sourceAt(file: string): string | undefined {
  const bytes = readFile(file, MOST_SOURCE_BYTES, false);
  return bytes instanceof Uint8Array ? decodeText(bytes).text : undefined;
}

/** A compiled file keeps its lines but not its columns, so the place is a whole line, or the `part` of one. */
export function placeIn(file: string, line: number | undefined, part?: string): CodePlace {
  const lines = sourceAt(file)?.split(/\r\n?|\n/) ?? [];
  const index = line === undefined ? lines.findIndex((text) => part && text.includes(part)) : line - 1;
  const marked = part ?? lines[index]?.trim() ?? "";
  const column = (lines[index]?.indexOf(marked) ?? -1) + 1;
  return column > 0 ? { file, line: index + 1, column, endColumn: column + marked.length } : { file, line };
}

/** The place that `file:line:column` stands for, if it is in a game's own code. */
export function placeNamed(text = ""): CodePlace | undefined {
  const [, name = "", line] = /^(.+):(\d+):\d+$/.exec(text) ?? [];
  const file = name.startsWith("file:") ? fileURLToPath(name) : name;
  return isTheGames(file) ? placeIn(file, Number(line)) : undefined;
}

/** The innermost line of a game's own code in an error's stack. */
export function placeOfError(error: unknown): CodePlace | undefined {
  const { stack } = Object(error);
  for (const frame of typeof stack === "string" ? stack.split("\n") : []) {
    const place = placeNamed(FRAME.exec(frame)?.[1]);
    if (place) return place;
  }
  return undefined;
}
