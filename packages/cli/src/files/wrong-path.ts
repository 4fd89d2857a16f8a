import { readdirSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import type { Diagnostic } from "@gridcade/diagnostics";
import { nearestName } from "../nearest-name.js";
import { kindOfPath } from "./read-file.js";

const FROM_TILED = "gridcade convert makes an .ehm of a Tiled map";
const NAME_THE_FOLDER = "name a folder to get only the levels and maps in it";

/** Files that lie among levels, and would each give a hundred errors if read as one. */
const OTHER_KINDS: readonly (readonly [name: RegExp, what: string, hint: string])[] = [
  [/\.tm[xj]$/i, "a file of Tiled", `${FROM_TILED}; a level of your own game needs --game`],
  [/\.(?:ts[xj]|tx|tj)$/i, "a tileset or a template of Tiled", "name a map that uses it"],
  [/\.ldtk$/i, "an LDtk project", "a level of your own game needs --game"],
  [/\.ldtkl$/i, "one level of an LDtk project", "name the project's .ldtk file"],
  [/\.replay\.json$/i, "a replay", "gridcade replay verify checks it"],
  [/\.json$/i, "a JSON file", `a level of your own game needs --game; ${FROM_TILED}`],
  [/\.zip$/i, "an archive", "if it is an Egg Hunter map, give it the extension .ehm"],
  [/\.(?:png|jpe?g|gif|svg)$/i, "a picture", NAME_THE_FOLDER],
  [/\.(?:wav|mp3|ogg)$/i, "a sound", NAME_THE_FOLDER],
  [/\.(?:md|docx?|odt|pdf|html)$/i, "a document", NAME_THE_FOLDER],
];

/** The error for a file whose name says that it is something else. Any other name may be a level's. */
export function otherKind(path: string): Diagnostic | undefined {
  const [, what, hint] = OTHER_KINDS.find(([name]) => name.test(path)) ?? [];
  if (!what) return undefined;
  return { severity: "error", code: "not-a-level", message: `this is ${what}, not a .tdl level or an .ehm map`, hint };
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/** Why a path or a glob gives no level, and what may have been meant. */
export function whyNoLevel(path: string, extensions = ".tdl or .ehm"): string {
  if (kindOfPath(path) === "folder") {
    const names = namesIn(path);
    // Notepad adds an extension, and Windows hides it.
    const disguised = names.find((name) => /\.(?:tdl|ehm)\.(?:txt|zip)$/i.test(name));
    if (disguised) return `take ${extname(disguised)} off the name of ${join(path, disguised)}`;
    const tiled = names.some((name) => /\.tm[xj]$/i.test(name));
    return `the folder holds no ${extensions} file${tiled ? `; ${FROM_TILED}` : ""}`;
  }
  if (/[*?]/.test(path)) return `the pattern matches no ${extensions} file`;
  // Without extensions, which would make any two levels look alike.
  const stem = (name: string): string => name.replace(/\.(?:tdl|ehm|tmx|tmj|ldtk)\b.*/i, "");
  const names = namesIn(dirname(path)).filter((name) => stem(name) !== name || !name.includes("."));
  const nearest = nearestName(stem(basename(path)), names.map(stem));
  const near = names.find((name) => stem(name) === nearest);
  return `there is no such file or folder${near ? `; the nearest is ${join(dirname(path), near)}` : ""}`;
}
