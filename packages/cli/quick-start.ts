// Work that dependencies do at every start and that the command can do without. None of it changes a result.
import type { Plugin } from "rolldown";

/** By file: each text, and what takes its place. */
const CHANGES: Readonly<Record<string, readonly (readonly [string, string])[]>> = {
  // A table of 65,536 entries, for one division that our lexer never asks for.
  "chevrotain/lib/src/scan/lexer.js": [
    ["initCharCodeToOptimizedIndexMap();", ""],
    ["charCodeToOptimizedIdxMap[charCode]", "255 + ~~(charCode / 255)"],
  ],
  // Recording adds and deletes ninety methods. On an object that is already fast, V8 lays it out again after each.
  "chevrotain/lib/src/parse/parser/parser.js": [
    ["toFastProperties(this);", ""],
    ["this.disableRecording();", "this.disableRecording(); toFastProperties(this);"],
  ],
  // Only for subcommands that are programs of their own.
  "commander/lib/command.js": [["require('node:child_process')", "undefined"]],
};

/** The build fails if a new version of a dependency lacks one of the texts. */
export const quickStart: Plugin = {
  name: "quick-start",
  transform(code, path) {
    const changes = CHANGES[path.replaceAll("\\", "/").split("/node_modules/").at(-1) as string];
    return changes?.reduce((changed, [text, other]) => {
      if (!changed.includes(text)) this.error(`${path} no longer holds ${text}`);
      return changed.replace(text, other);
    }, code);
  },
};
