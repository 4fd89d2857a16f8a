import type { Diagnostic } from "./diagnostic.js";

const MAX_DIAGNOSTICS = 100;

/** A diagnostic whose place is still a pair of offsets in the text. */
export interface Finding extends Pick<Diagnostic, "severity" | "code" | "message" | "hint" | "fix"> {
  readonly start: number;
  readonly end: number;
}

/** By code, what a warning becomes. An error stays one. */
export type Severities = Readonly<Record<string, Diagnostic["severity"] | "off">>;

/** Gathers the findings of one text. */
export interface Reporter {
  report(finding: Finding): void;
  /** Warnings that `severities` raised do not count. */
  readonly errorCount: number;
  /**
   * The diagnostics in the order of the text: at most 100, errors kept before warnings, then one that counts the rest.
   * Pass `complete: false` if part of the text was left unread.
   */
  finish(options?: { readonly complete?: boolean }): Diagnostic[];
}

/** Collects findings in `text` and gives them lines and columns. Its memory is bounded however many come. */
export function createReporter(text: string, severities: Severities = {}): Reporter {
  const kept: Record<Finding["severity"], Finding[]> = { error: [], warning: [] };
  const counts = { error: 0, warning: 0 };
  let errorCount = 0;
  return {
    report(finding) {
      if (finding.severity === "error") errorCount++;
      const regraded = finding.severity === "warning" && Object.hasOwn(severities, finding.code);
      const severity = (regraded && severities[finding.code]) || finding.severity;
      if (severity === "off") return;
      counts[severity]++;
      // One more than is shown, to say where the rest begins.
      if (kept[severity].length <= MAX_DIAGNOSTICS) kept[severity].push({ ...finding, severity });
    },
    get errorCount() {
      return errorCount;
    },
    finish({ complete = true } = {}) {
      const ranked = [...kept.error, ...kept.warning];
      const shown = ranked.slice(0, MAX_DIAGNOSTICS).sort((a, b) => a.start - b.start);
      const firstHidden = ranked[MAX_DIAGNOSTICS];
      if (firstHidden) {
        const hidden = counts.error + counts.warning - MAX_DIAGNOSTICS;
        const count = hidden === 1 ? "1 more problem is" : `${hidden} more problems are`;
        const message = `${complete ? "" : "at least "}${count} not shown`;
        const { severity, start } = firstHidden;
        shown.push({ severity, code: "too-many-diagnostics", message, start, end: start });
      }
      return locate(text, shown);
    },
  };
}

function locate(text: string, findings: readonly Finding[]): Diagnostic[] {
  const places = new Map<number, { line: number; column: number }>();
  const offsets = findings.flatMap(({ start, end }) => [start, end]).sort((a, b) => a - b);
  let line = 1;
  let lineStart = 0;
  let at = 0;
  for (const offset of offsets) {
    for (; at < offset; at++) {
      if (text[at] === "\n" || (text[at] === "\r" && text[at + 1] !== "\n")) {
        line++;
        lineStart = at + 1;
      }
    }
    places.set(offset, { line, column: offset - lineStart + 1 });
  }
  return findings.map(({ severity, code, message, start, end, hint, fix }) => ({
    severity,
    code,
    message,
    ...places.get(start),
    endLine: places.get(end)?.line,
    endColumn: places.get(end)?.column,
    ...(hint === undefined ? {} : { hint }),
    ...(fix === undefined ? {} : { fix }),
  }));
}
