import { MAX_SOURCE_BYTES } from "@gridcade/tdl-parser/internal";
import { decodeText } from "@gridcade/text-codec";
import type { TextEdit } from "vscode-languageserver";
import { readFile } from "../files/read-file.js";
import { canonicalText } from "../formats/canonical-text.js";
import type { LevelText } from "./level-text.js";
import { projectOf } from "./project.js";

/** What `gridcade fmt` would write. A file with errors is left alone, and so is one that the project ignores. */
export async function formatting(buffer: LevelText): Promise<TextEdit[]> {
  if ((await projectOf(buffer.path)).settings.ignored) return [];
  const text = canonicalText(buffer.whole);
  return typeof text === "string" && !mayGarble(buffer, text) ? buffer.editsTo(text) : [];
}

/** Letters outside ASCII, each with the no-break space or backslash that may be its second byte. */
const FOREIGN = /[^\0-\x7f\s][^\0-\x7f]*\\?/g;

/**
 * The editor has decoded the file, and will encode it again. Where it had to guess, the text is safe only if it could
 * read every byte, and none of those outside ASCII changes.
 */
function mayGarble({ path, text }: LevelText, formatted: string): boolean {
  const foreign = (whole: string): string | undefined => whole.match(FOREIGN)?.join(" ");
  if (path === undefined || (!text.includes("\ufffd") && foreign(text) === foreign(formatted))) return false;
  const bytes = readFile(path, MAX_SOURCE_BYTES, false);
  return bytes instanceof Uint8Array && decodeText(bytes).reading !== "sure";
}
