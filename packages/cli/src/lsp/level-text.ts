import { fileURLToPath } from "node:url";
import { decodeTdl, type Span } from "@gridcade/tdl-parser";
import { MAX_SOURCE_BYTES, type TextChange } from "@gridcade/tdl-parser/internal";
import type { Position, Range, TextEdit } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";

const MOST_EDITS = 1000;

/** Each with its line break. */
function linesOf(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
}

function pathOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

/** A buffer as the parser sees it. The parser's offsets leave out a byte order mark, and an editor's may count it. */
export class LevelText {
  /** With the mark, if there is one. */
  readonly whole: string;
  readonly text: string;
  /** Absent for a buffer that is no file on this machine. */
  readonly path: string | undefined;

  constructor(readonly document: TextDocument) {
    this.whole = document.getText();
    this.text = decodeTdl(this.whole);
    this.path = pathOf(document.uri);
  }

  /** The parser refuses it, so nothing else should spend time on it. */
  get tooLarge(): boolean {
    return this.text.length > MAX_SOURCE_BYTES;
  }

  private get mark(): number {
    return this.whole.length - this.text.length;
  }

  offsetAt(position: Position): number {
    return Math.max(0, this.document.offsetAt(position) - this.mark);
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.document.positionAt(start + this.mark), end: this.document.positionAt(end + this.mark) };
  }

  editOf(change: TextChange): TextEdit {
    return { range: this.rangeOf(change), newText: change.text };
  }

  /**
   * Turns the whole buffer into `wanted`, a line at a time, so that a cursor stays on its line. Given one edit of the
   * whole text, Helix works out smaller ones, and reports those that split a CRLF at the wrong place.
   */
  editsTo(wanted: string): TextEdit[] {
    const [before, after] = [linesOf(this.whole), linesOf(wanted)];
    while (before.length > 0 && before.at(-1) === after.at(-1)) {
      before.pop();
      after.pop();
    }
    const last = Math.max(0, Math.min(before.length, after.length, MOST_EDITS) - 1);
    const edits: TextEdit[] = [];
    for (let line = 0; line <= last; line++) {
      const end = line < last ? line + 1 : undefined;
      const [old, newText] = [before.slice(line, end).join(""), after.slice(line, end).join("")];
      // Even where the last line has no break: Neovim takes a break added within that line for a blank line more.
      const range = { start: { line, character: 0 }, end: { line: end ?? before.length, character: 0 } };
      if (old !== newText) edits.push({ range, newText });
    }
    return edits;
  }
}
