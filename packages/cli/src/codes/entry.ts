/** What a code means. Texts are Markdown that also reads as plain text. */
export interface CodeEntry {
  /** A warning and a finding of `--portable` can be given another severity; an error cannot. */
  readonly kind: "error" | "warning" | "portable";
  readonly cause: string;
  readonly remedy: string;
  /** Lines of a level that give the code, and the same lines mended. A test runs both. */
  readonly example?: readonly [wrong: string, right: string];
}

export type Codes = Readonly<Record<string, CodeEntry>>;

const entryOf =
  (kind: CodeEntry["kind"]) =>
  (cause: string, remedy: string, example?: CodeEntry["example"]): CodeEntry => ({ kind, cause, remedy, example });

export const error = entryOf("error");
export const warning = entryOf("warning");
export const portable = entryOf("portable");

export const FAILS = "It cannot be won, which fails `validate`.";
export const MAY_FAIL = "Where that leaves no way to win, it fails `validate`.";
