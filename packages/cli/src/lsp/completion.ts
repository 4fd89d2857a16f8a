import { completionsAt } from "@gridcade/game-tower-defense/check";
import { DEFAULT_MUSIC_PATH } from "@gridcade/tdl-parser/internal";
import {
  type ClientCapabilities,
  type CompletionItem,
  CompletionItemKind,
  InsertTextFormat,
  type Position,
} from "vscode-languageserver";
import { forgetMusic, tracksFor } from "../files/music-folder.js";
import type { LevelText } from "./level-text.js";

const stop = (order: number, example: string | number): string => `\${${order}:${example}}`;

/** The fields whose values have a shape worth laying out. */
const SNIPPETS = new Map([
  ["WAVES=", `WAVES=[(${stop(1, 1)},${stop(2, 1)})$0]`],
  ["PADDING=", `PADDING=${["top", "bottom", "left", "right"].map((side, at) => stop(at + 1, side)).join(",")}`],
]);

export function completions(level: LevelText, position: Position, client: ClientCapabilities): CompletionItem[] {
  const offset = level.offsetAt(position);
  // Tracks come and go while an editor is open.
  forgetMusic();
  const tracks = [...new Set([...(level.path === undefined ? [] : tracksFor(level.path)), DEFAULT_MUSIC_PATH])];
  const found = completionsAt(level.text, offset, { tracks });
  if (!found) return [];
  const range = level.rangeOf(found);
  const typed = level.text.slice(found.start, offset);
  const endsLine = /^[ \t]*(?:[#\r\n]|$)/.test(level.text.slice(found.end));
  const takesSnippets = client.textDocument?.completion?.completionItem?.snippetSupport;

  return found.options.map(({ label, text, detail, monster }, index) => {
    const isTrack = tracks.includes(label);
    const withDelay = monster && text.replace(/(?<=,)1/, () => stop(1, 1));
    const snippet = takesSnippets ? (withDelay ?? (endsLine ? SNIPPETS.get(text) : undefined)) : undefined;
    // Editors keep the options that start with what was typed, which may be a monster's name or a Windows path.
    let filterText = label;
    if (monster && /^\p{L}/u.test(typed)) filterText = label.replace(/^\d+ /, "");
    if (isTrack)
      filterText = (/^["']/.exec(typed)?.[0] ?? "") + label.replaceAll("/", typed.includes("\\") ? "\\" : "/");
    const isField = /^[A-Z_]{2,}$/.test(label);
    return {
      label,
      kind: isTrack ? CompletionItemKind.File : isField ? CompletionItemKind.Field : CompletionItemKind.Value,
      detail,
      filterText,
      sortText: String(index).padStart(5, "0"),
      insertTextFormat: snippet === undefined ? InsertTextFormat.PlainText : InsertTextFormat.Snippet,
      textEdit: { range, newText: snippet ?? text },
    };
  });
}
