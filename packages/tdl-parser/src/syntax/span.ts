import { type Finding, printable } from "@gridcade/diagnostics";

const LONGEST_QUOTE = 32;

/** A stretch of the text, by offset. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Not chevrotain's own type: users' builds read this file's types, and a CommonJS one cannot load chevrotain's. */
interface Token {
  readonly startOffset: number;
  readonly image: string;
}

export function spanOf(first: Token, last: Token = first): Span {
  return { start: first.startOffset, end: last.startOffset + last.image.length };
}

/** The empty span just after a token, where something is missing. */
export function after(token: Token): Span {
  const { end } = spanOf(token);
  return { start: end, end };
}

/** The user's text, short and safe enough to stand in a message. */
export function excerpt(text: string): string {
  return printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

export type Advice = Pick<Finding, "hint" | "fix">;

/** The advice to replace the range with `text`. */
export function write(text: string | undefined): Advice {
  return text === undefined ? {} : { hint: `write ${excerpt(text)}`, fix: text };
}
