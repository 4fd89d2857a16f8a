import { englishLevelWords, figuresOfWave } from "@gridcade/game-tower-defense/check";
import { outlineTdl } from "@gridcade/tdl-parser/internal";
import {
  type ClientCapabilities,
  type DocumentSymbol,
  type SymbolInformation,
  SymbolKind,
} from "vscode-languageserver";
import type { LevelText } from "./level-text.js";

/** Of fields, and of waves. Nobody reads a longer outline. */
const MOST_SYMBOLS = 1000;

/** The fields, with the waves under WAVES. */
export function symbols(level: LevelText, client: ClientCapabilities): DocumentSymbol[] | SymbolInformation[] {
  const { fields, waves } = outlineTdl(level.text);
  const listed = waves.slice(0, MOST_SYMBOLS).map((wave, index) => ({ ...wave, number: index + 1 }));
  const tree = fields.slice(0, MOST_SYMBOLS).map(({ field, key, value }, index): DocumentSymbol => {
    const next = fields[index + 1]?.key.start ?? Infinity;
    const own = listed.filter(({ start }) => key.start < start && start < next);
    return {
      name: field,
      kind: SymbolKind.Field,
      range: level.rangeOf({ start: key.start, end: Math.max(key.end, value.end, own.at(-1)?.end ?? 0) }),
      selectionRange: level.rangeOf(key),
      children: own.map((wave) => ({
        name: englishLevelWords.wave(wave.number),
        detail: englishLevelWords.waveFigures(figuresOfWave(wave.spawns)),
        kind: SymbolKind.Array,
        range: level.rangeOf(wave),
        selectionRange: level.rangeOf(wave),
      })),
    };
  });
  if (client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport) return tree;
  return tree
    .flatMap((symbol) => [symbol, ...(symbol.children ?? [])])
    .map(({ name, kind, range }) => ({ name, kind, location: { uri: level.document.uri, range } }));
}
