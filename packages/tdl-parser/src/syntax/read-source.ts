import { createReporter, type Reporter, type Severities } from "@gridcade/diagnostics";
import { Draft } from "./draft.js";
import { readDraft } from "./grammar.js";

export interface Reading {
  readonly draft: Draft;
  readonly reporter: Reporter;
  /** False when the text had so many faults that the rest was left unread. */
  readonly complete: boolean;
}

/** Lexes and parses a level's text. */
export function readSource(text: string, severities?: Severities): Reading {
  const reporter = createReporter(text, severities);
  const draft = new Draft(text, reporter);
  return { draft, reporter, complete: readDraft(draft) };
}
