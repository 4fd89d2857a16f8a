import { type Problem, placeProblems } from "@gridcade/game-tower-defense/check";
import {
  type ClientCapabilities,
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver";
import { type Findings, toDiagnostic } from "./diagnostics.js";

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.gridcade`;

/** A pass mends at most 100 problems, and may bring others to light. A large file gets fewer passes. */
const MOST_PASSES = 50;
const MOST_CHARACTERS_CHECKED = 8_000_000;

/** Their fixes leave the level as it is. */
const HARMLESS = ["zero-length-segment", "repeated-field"];
/**
 * Their fixes need a reader. A stray line may be a field gone wrong; and with B and G mended, nothing would be left to
 * warn that a French D meant right.
 */
const DOUBTFUL = /^(?:stray-text|french-direction|music-.*)$/;

/** Fix-all may run unseen on every save, so it mends how a thing is written, and never picks a value. */
function isSafe({ diagnostic, fix }: Problem): boolean {
  const { code } = diagnostic;
  return fix !== undefined && (HARMLESS.includes(code) || (diagnostic.fix !== undefined && !DOUBTFUL.test(code)));
}

function mendedOnce(text: string, problems: readonly Problem[]): string {
  const changes = problems.filter(isSafe).flatMap(({ fix }) => fix?.changes ?? []);
  let [mended, done, last] = ["", 0, -1];
  for (const change of changes.sort((a, b) => a.start - b.start)) {
    // One that touches the last waits for the next pass.
    if (change.start <= last) continue;
    mended += text.slice(done, change.start) + change.text;
    done = last = change.end;
  }
  return mended + text.slice(done);
}

function fixAll({ level, project, problems }: Findings): TextEdit[] {
  let text = mendedOnce(level.text, problems);
  const passes = Math.min(MOST_PASSES, Math.floor(MOST_CHARACTERS_CHECKED / text.length));
  for (let pass = 1, previous = level.text; pass < passes && text !== previous; pass++) {
    previous = text;
    text = mendedOnce(text, placeProblems(text, project.check(text)));
  }
  return level.editsTo(level.whole.slice(0, level.whole.length - level.text.length) + text);
}

export function codeActions(
  findings: Findings,
  { range, context: { only } }: CodeActionParams,
  client: ClientCapabilities,
): CodeAction[] {
  const { level, problems } = findings;
  const { uri, version } = level.document;
  const wanted = (kind: string): boolean => !only || only.some((asked) => `${kind}.`.startsWith(`${asked}.`));
  const editOf = (edits: TextEdit[]): WorkspaceEdit =>
    client.workspace?.workspaceEdit?.documentChanges
      ? { documentChanges: [{ textDocument: { uri, version }, edits }] }
      : { changes: { [uri]: edits } };

  const [from, to] = [level.offsetAt(range.start), level.offsetAt(range.end)];
  const touched = problems.filter(({ start, end }) => start <= to && from <= end);
  const actions: CodeAction[] = [];
  for (const problem of wanted(CodeActionKind.QuickFix) ? touched : []) {
    if (!problem.fix) continue;
    actions.push({
      title: problem.fix.title,
      kind: CodeActionKind.QuickFix,
      diagnostics: [toDiagnostic(level, problem)],
      isPreferred: isSafe(problem),
      edit: editOf(problem.fix.changes.map((change) => level.editOf(change))),
    });
  }
  // Editors ask at every move of the cursor; unasked for, it is worked out only on a problem that it mends.
  if (wanted(FIX_ALL) && (only ? problems : touched).some(isSafe))
    actions.push({ title: "Fix all that has one obvious fix", kind: FIX_ALL, edit: editOf(fixAll(findings)) });
  return actions;
}
