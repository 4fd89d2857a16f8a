import type { Span } from "../syntax/span.js";

/** `text` takes the place of the span. */
export interface TextChange extends Span {
  readonly text: string;
}

/** Gathers changes to a text, and steers them round its comments. */
export class Rewriter {
  readonly lineBreak: string;
  /** The text with spaces for its comments, so that nothing in one is taken for punctuation. */
  private readonly bare: string;
  private readonly gathered: TextChange[] = [];

  constructor(
    private readonly text: string,
    private readonly comments: readonly Span[],
  ) {
    this.lineBreak = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
    const blanked = comments.map(
      ({ start, end }, index) => text.slice(comments[index - 1]?.end ?? 0, start) + " ".repeat(end - start),
    );
    this.bare = blanked.join("") + text.slice(comments.at(-1)?.end ?? 0);
  }

  /** In order, and none overlaps another. */
  get changes(): TextChange[] {
    return this.gathered.toSorted((a, b) => a.start - b.start || a.end - b.end);
  }

  read({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  readBare({ start, end }: Span): string {
    return this.bare.slice(start, end);
  }

  replace({ start, end }: Span, text: string): void {
    if (text !== this.text.slice(start, end)) this.gathered.push({ start, end, text });
  }

  insert(at: number, text: string): void {
    this.replace({ start: at, end: at }, text);
  }

  swap(a: Span, b: Span): void {
    this.replace(a, this.read(b));
    this.replace(b, this.read(a));
  }

  /** Takes out all of a span but its comments, each of which keeps the space round it. */
  erase({ start, end }: Span): void {
    let from = start;
    for (const comment of this.comments) {
      if (comment.start < start || comment.end > end) continue;
      const before = this.text.slice(from, comment.start);
      const spaced = from > start || /[\])]/.test(this.text.charAt(start - 1));
      this.replace({ start: from, end: spaced ? from + before.trimEnd().length : comment.start }, "");
      const rest = this.text.slice(comment.end, end);
      // The last comment needs no line break of its own if the span's line ends with the span.
      const bare = !rest.includes("#") && this.lineAt(end).end === end;
      from = bare ? comment.end : end - rest.trimStart().length;
    }
    this.replace({ start: from, end }, "");
  }

  /** Writes over those of a span's numbers whose value changes, and leaves the spelling of the others. */
  renumber(span: Span, values: readonly string[]): void {
    [...this.readBare(span).matchAll(/[+-]?[\d.][\d.e+-]*/gi)].forEach(({ 0: written, index }, nth) => {
      const start = span.start + index;
      const value = values[nth] as string;
      if (Number(written) !== Number(value)) this.replace({ start, end: start + written.length }, value);
    });
  }

  /** The line that holds an offset, without its break. */
  lineAt(offset: number): Span {
    let [start, end] = [offset, offset];
    while (start > 0 && !"\r\n".includes(this.text.charAt(start - 1))) start--;
    while (end < this.text.length && !"\r\n".includes(this.text.charAt(end))) end++;
    return { start, end };
  }

  /** What stands before a span on its line, if that is only space. */
  indentOf(span: Span): string | undefined {
    const before = this.read({ start: this.lineAt(span.start).start, end: span.start });
    return before.trim() === "" ? before : undefined;
  }
}
