import { type Diagnostic, formatDiagnostics, printable } from "@gridcade/diagnostics";
import type { ComponentChildren, JSX } from "preact";
import { words } from "../words.js";
import { Dialog } from "./dialog.js";
import { Glyph } from "./glyph.js";

export interface FileProblems {
  readonly name: string;
  /** The file's text, for code frames. */
  readonly source?: string;
  readonly diagnostics: readonly Diagnostic[];
}

export interface ProblemsDialogProps {
  readonly files: readonly FileProblems[];
  /** The gist of a diagnostic in the player's language, where that is not English. */
  readonly explain?: (code: string) => string | undefined;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

export function ProblemsDialog({ files, explain, onClose, children }: ProblemsDialogProps): JSX.Element {
  const errors = files.some(({ diagnostics }) => diagnostics.some(({ severity }) => severity === "error"));
  return (
    <Dialog title={words().problemsTitle(errors)} onClose={onClose} class="wide">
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
                  gist={explain?.(diagnostic.code)}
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
  const { severity, line, column, code, message } = diagnostic;
  const [, ...quoted] = frame.split("\n");
  return (
    <li class={severity}>
      <p class="problem-place">
        <Glyph name={severity === "error" ? "close" : "warning"} />
        <b>{words()[severity]}</b> {line !== undefined && words().place(line, column ?? 1)} <code>{code}</code>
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
