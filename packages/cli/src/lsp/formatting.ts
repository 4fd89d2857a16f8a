import type { TextEdit } from "vscode-languageserver";
import { canonicalText } from "../formats/canonical-text.js";
import type { LevelText } from "./level-text.js";
import { projectOf } from "./project.js";

/** What `gridcade fmt` would write. A file with errors is left alone, and so is one that the project ignores. */
export async function formatting(buffer: LevelText): Promise<TextEdit[]> {
  if ((await projectOf(buffer.path)).settings.ignored) return [];
  const text = canonicalText(buffer.whole);
  return typeof text === "string" ? buffer.editsTo(text) : [];
}
