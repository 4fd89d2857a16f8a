import { type Diagnostic, printable } from "@gridcade/diagnostics";
import { parseTdl, type Span } from "@gridcade/tdl-parser";
import { DEFAULT_MUSIC_PATH, editTdl, type Outline, outlineTdl, type TextChange } from "@gridcade/tdl-parser/internal";
import { en, type LevelWords } from "./words/en.js";

export interface Fix {
  readonly title: string;
  readonly changes: readonly TextChange[];
}

/** A diagnostic with its offsets in the text, and the change that mends it where one is obvious. */
export interface Problem extends Span {
  readonly diagnostic: Diagnostic;
  readonly fix?: Fix;
}

const LONGEST_QUOTE = 40;

/** Places the diagnostics that `checkLevel` gave for this text. */
export function placeProblems(text: string, diagnostics: readonly Diagnostic[], words: LevelWords = en): Problem[] {
  if (diagnostics.length === 0) return [];
  const lineStarts = [0];
  for (const { index, 0: ending } of text.matchAll(/\r\n?|\n/g)) lineStarts.push(index + ending.length);
  const offsetOf = (line = 1, column = 1): number =>
    Math.min(text.length, (lineStarts[line - 1] ?? text.length) + column - 1);
  let outline: Outline | undefined;
  const fields = (): Outline["fields"] => {
    outline ??= outlineTdl(text);
    return outline.fields;
  };
  return diagnostics.map((diagnostic) => {
    const { line, column, endLine = line, endColumn = column } = diagnostic;
    const problem = { diagnostic, start: offsetOf(line, column), end: offsetOf(endLine, endColumn) };
    return { ...problem, fix: fixOf(text, problem, fields, words) };
  });
}

function fixOf(text: string, problem: Problem, fields: () => Outline["fields"], words: LevelWords): Fix | undefined {
  const { diagnostic, start, end } = problem;
  const written = text.slice(start, end);
  const put = (title: string, replacement: string, span: Span = { start, end }): Fix => ({
    title,
    changes: [{ ...span, text: replacement }],
  });
  const write = (replacement: string): Fix => {
    const quote = printable(replacement.slice(0, LONGEST_QUOTE));
    return put(start === end ? words.add(quote) : words.write(quote), replacement);
  };
  const at = (offset: number): Span => ({ start: offset, end: offset });

  if (diagnostic.fix?.startsWith("# ")) return put(words.commentOut, "# ", at(start));
  if (diagnostic.fix !== undefined) return diagnostic.fix === "" ? put(words.remove, "") : write(diagnostic.fix);
  switch (diagnostic.code) {
    case "zero-length-segment":
      return put(words.remove, "");
    case "empty-wave":
      return put(words.add("(1,1)"), "(1,1)", at(start + 1));
    case "unknown-monster":
      return written.includes("#") ? undefined : write(written.replace(/[^(,]+/, "1"));
    case "music-missing":
      return write(DEFAULT_MUSIC_PATH);
    case "missing-field": {
      const example = /[A-Z]+=\S+$/.exec(diagnostic.hint ?? "")?.[0];
      const lineBreak = start === 0 ? "" : (/\r\n?|\n/.exec(text)?.[0] ?? "\n");
      return example === undefined ? undefined : put(words.add(example), lineBreak + example);
    }
    case "repeated-field": {
      const earlier = fields().findLast(({ field, key }) => field === written.toUpperCase() && key.start < start);
      if (!earlier) return undefined;
      const span = { start: earlier.key.start, end: earlier.value.end };
      return put(words.commentOutEarlier, `# ${text.slice(span.start, span.end).replace(/[\r\n]+/g, "$&# ")}`, span);
    }
    case "no-room-to-build": {
      const { level } = parseTdl(text);
      const padding = { top: 1, bottom: 1, left: 1, right: 1 };
      return level && { title: words.write("PADDING=1,1,1,1"), changes: editTdl(text, { ...level, padding }) };
    }
    default:
      return undefined;
  }
}
