import fc from "fast-check";
import { expect, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { LevelText } from "./level-text.js";

const documentOf = (text) => TextDocument.create("untitled:a", "tdl", 1, text);

test("the edits turn any text into any other", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "🦆", "\ufeff", "\n", "\r\n", "\r"), maxLength: 8 });
  const arrives = fc.property(text, text, (from, to) => {
    const document = documentOf(from);
    return TextDocument.applyEdits(document, new LevelText(document).editsTo(to)) === to;
  });
  fc.assert(arrives, { seed: 1, numRuns: 5000 });
});

test("edits take whole lines, one each, with the missing break of the last", () => {
  const lines = (from, to) => ({ start: { line: from, character: 0 }, end: { line: to, character: 0 } });
  expect(new LevelText(documentOf("a\r\nb\nc")).editsTo("a\nb\nc\n")).toEqual([
    { range: lines(0, 1), newText: "a\n" },
    { range: lines(2, 3), newText: "c\n" },
  ]);
});
