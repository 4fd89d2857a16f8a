import { createReporter, type Reporter, type Severities } from "@gridcade/diagnostics";
import { Draft } from "./draft.js";
import { readTokens } from "./grammar.js";
import { type Span, spanOf } from "./span.js";
import { tokenize } from "./tokens.js";

export interface Reading {
  readonly draft: Draft;
  readonly comments: Span[];
  readonly reporter: Reporter;
  /** False when the text had so many faults that the rest was left unread. */
  readonly complete: boolean;
}

/** Lexes and parses a level's text. */
export function readSource(text: string, severities?: Severities): Reading {
  const reporter = createReporter(text, severities);
  const draft = new Draft(text, reporter);
  const { tokens, comments } = tokenize(text);
  const complete = readTokens(tokens, draft);
  return { draft, comments: comments.map((comment) => spanOf(comment)), reporter, complete };
}
