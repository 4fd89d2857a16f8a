import { type Diagnostic, formatDiagnostics, printable } from "@gridcade/diagnostics";
import type { ComponentChildren, JSX } from "preact";
import { useApp, useWords } from "../app/context.js";
import { Dialog } from "./dialog.js";
import { Glyph } from "./glyph.js";

interface ProblemsDialogProps {
  /** By code, the gist of the app's own diagnostics in the player's language, where that is not English. */
  readonly gists?: Readonly<Record<string, string>>;
  readonly children?: ComponentChildren;
}

/** Shows `app.problems`. */
export function ProblemsDialog({ gists, children }: ProblemsDialogProps): JSX.Element | null {
  const { problems, words } = useApp();
  const files = problems.value;
  if (files.length === 0) return null;
  const errors = files.some(({ diagnostics }) => diagnostics.some(({ severity }) => severity === "error"));
  return (
    <Dialog title={words().problemsTitle(errors)} onClose={() => (problems.value = [])} class="wide">
      {files.map(({ name, source, diagnostics }) => {
        const frames = formatDiagnostics(diagnostics, { path: name, source });
        return (
          <section key={name} class="problems">
            <h3>{printable(name)}</h3>
            <ol>
              {diagnostics.map((diagnostic, index) => (
                <Problem
                  key={index}
                  diagnostic={diagnostic}
                  frame={frames[index] ?? ""}
                  gist={gists?.[diagnostic.code] ?? words().gists[diagnostic.code]}
                />
              ))}
            </ol>
          </section>
        );
      })}
      {children}
    </Dialog>
  );
}

function Problem({ diagnostic, frame, gist }: { diagnostic: Diagnostic; frame: string; gist?: string }): JSX.Element {
  const t = useWords();
  const { severity, line, column, code, message } = diagnostic;
  const [, ...quoted] = frame.split("\n");
  return (
    <li class={severity}>
      <p class="problem-place">
        <Glyph name={severity === "error" ? "close" : "warning"} />
        <b>{t[severity]}</b> {line !== undefined && t.place(line, column ?? 1)} <code>{code}</code>
      </p>
      {gist && <p>{gist}</p>}
      <p lang="en">{message}</p>
      {quoted.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it
        <pre lang="en" tabIndex={0}>
          {quoted.join("\n")}
        </pre>
      )}
    </li>
  );
}
