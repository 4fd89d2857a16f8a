import { hoverAt } from "@gridcade/game-tower-defense/check";
import { type ClientCapabilities, type Hover, MarkupKind, type Position } from "vscode-languageserver";
import type { LevelText } from "./level-text.js";

/** Only what could start markup, since some editors show the backslashes. An `_` within a word cannot. */
function escaped(text: string): string {
  return text.replace(/[\\`*[\]<>&~|#]|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, "\\$&");
}

export function hover(level: LevelText, position: Position, client: ClientCapabilities): Hover | null {
  const found = hoverAt(level.text, level.offsetAt(position));
  if (!found) return null;
  const { title, lines } = found;
  // A client lists the formats that it likes best first.
  const contents =
    client.textDocument?.hover?.contentFormat?.[0] === MarkupKind.Markdown
      ? { kind: MarkupKind.Markdown, value: [`**${escaped(title)}**`, ...lines.map(escaped)].join("\n\n") }
      : { kind: MarkupKind.PlainText, value: [title, ...lines].join("\n") };
  return { contents, range: level.rangeOf(found) };
}
