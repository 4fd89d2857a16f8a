import { type Diagnostic, formatDiagnostics, printable } from "@gridcade/diagnostics";
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { words } from "../words.js";
import { Dialog } from "./dialog.js";
import { Glyph } from "./glyph.js";
import { notify } from "./notices.js";

export interface FileProblems {
  readonly name: string;
  /** The file's text, for code frames. */
  readonly source?: string;
  readonly diagnostics: readonly Diagnostic[];
}

/** The files whose diagnostics are on show. */
export const problems = signal<readonly FileProblems[]>([]);

/** A word about a file that opened with warnings, and a button that shows them. */
export function mentionWarnings(file: FileProblems): void {
  if (file.diagnostics.length === 0) return;
  notify(words().warnings(file.diagnostics.length), { label: words().show, run: () => (problems.value = [file]) });
}

export function unreadable(name: string, cause: unknown): FileProblems {
  const message = `the file could not be read${cause instanceof Error ? `: ${cause.message}` : ""}`;
  return { name, diagnostics: [{ severity: "error", code: "unreadable", message }] };
}

/** Opens the files one after another and lists those at fault. One that throws stops no other. */
export async function openEach(
  files: readonly File[],
  open: (file: File) => Promise<FileProblems | undefined>,
): Promise<FileProblems[]> {
  const faults: FileProblems[] = [];
  for (const file of files) {
    const fault = await open(file).catch((error) => unreadable(file.name, error));
    if (fault) faults.push(fault);
  }
  return faults;
}

interface ProblemsDialogProps {
  /** By code, the gist of the app's own diagnostics in the player's language, where that is not English. */
  readonly gists?: Readonly<Record<string, string>>;
  readonly children?: ComponentChildren;
}

export function ProblemsDialog({ gists, children }: ProblemsDialogProps): JSX.Element | null {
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
