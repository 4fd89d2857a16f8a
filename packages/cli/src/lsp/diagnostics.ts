import { type Problem, placeProblems } from "@gridcade/game-tower-defense/check";
import { type Connection, type Diagnostic, DiagnosticSeverity } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { LevelText } from "./level-text.js";
import { type Project, projectOf } from "./project.js";

/** A check waits for a pause in typing: this long, and longer in a file whose check would hold up the keys. */
const PAUSE_MS = 40;
const CHARACTERS_A_MS = 4000;

export interface Findings {
  readonly level: LevelText;
  readonly project: Project;
  readonly problems: readonly Problem[];
}

export function toDiagnostic(level: LevelText, problem: Problem): Diagnostic {
  const { severity, code, message, hint } = problem.diagnostic;
  return {
    range: level.rangeOf(problem),
    severity: severity === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    source: "gridcade",
    code,
    message: hint === undefined ? message : `${message}\n${hint}`,
  };
}

/** Checks open buffers and publishes what it finds. */
export class Checker {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly latest = new WeakMap<TextDocument, Findings>();

  constructor(private readonly connection: Connection) {}

  /** What was last published, unless the text has changed since. */
  async findingsOf(document: TextDocument): Promise<Findings> {
    const kept = this.latest.get(document);
    return kept?.level.whole === document.getText() ? kept : this.check(document);
  }

  schedule(document: TextDocument): void {
    const { uri } = document;
    clearTimeout(this.timers.get(uri));
    const timer = setTimeout(
      async () => {
        try {
          const { level, problems } = await this.check(document);
          // It may have been changed or closed while its config was read.
          if (this.timers.get(uri) !== timer) return;
          const diagnostics = problems.map((problem) => toDiagnostic(level, problem));
          await this.connection.sendDiagnostics({ uri, version: document.version, diagnostics });
        } catch (error) {
          this.connection.console.error(`${uri} could not be checked: ${error}`);
        }
      },
      PAUSE_MS + Math.min(1000, document.getText().length / CHARACTERS_A_MS),
    );
    this.timers.set(uri, timer);
  }

  close(uri: string): void {
    clearTimeout(this.timers.get(uri));
    this.timers.delete(uri);
    this.connection.sendDiagnostics({ uri, diagnostics: [] });
  }

  stop(): void {
    for (const timer of this.timers.values()) clearTimeout(timer);
    this.timers.clear();
  }

  private async check(document: TextDocument): Promise<Findings> {
    const project = await projectOf(new LevelText(document).path);
    const level = new LevelText(document);
    const findings = { level, project, problems: placeProblems(level.text, project.check(level.whole)) };
    this.latest.set(document, findings);
    return findings;
  }
}
