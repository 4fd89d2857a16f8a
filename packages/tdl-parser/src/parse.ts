import { createReporter, type Diagnostic, type Finding, type Severities } from "@gridcade/diagnostics";
import { decodeTdl } from "./decode.js";
import { EXAMPLES, type Field, type Level, MAX_SOURCE_BYTES, withDefaults } from "./level.js";
import type { Draft } from "./syntax/draft.js";
import { readSource } from "./syntax/read-source.js";
import type { Span } from "./syntax/span.js";

const REQUIRED = ["LIFE", "MONEY", "PATH", "WAVES"] as const;

/** A level, and all that is wrong with its file. */
export interface ParseResult {
  /** Absent when the file has an error. A warning that `severities` raised leaves it there. */
  level?: Level;
  diagnostics: Diagnostic[];
}

/** What a check found, placed by the part of the level that it is about. */
export interface LevelFinding extends Omit<Finding, "start" | "end"> {
  /** The first of these fields that the file has; the end of the file if it has none. */
  readonly fields: readonly Field[];
  /** Narrows PATH to one segment, or WAVES to one monster, counted from 0 across all waves. */
  readonly index?: number;
  /** Offsets in the text, for a finding about how the level is written. They take the place of `fields`. */
  readonly span?: Span;
}

/** A game's own rules for a level, which reports each thing that it finds. */
export type LevelCheck = (level: Level, report: (finding: LevelFinding) => void) => void;

/** What `parseTdl` takes besides the source. */
export interface ParseOptions {
  /** A game's own rules, run on a level that is well formed. Its findings get their lines and columns here. */
  readonly check?: LevelCheck;
  /** Raises warnings to errors, or turns them off, before the list is cut at 100. */
  readonly severities?: Severities;
}

/**
 * Reads a `.tdl` level from its text or its bytes. Bad input never throws: every fault comes back as a diagnostic.
 *
 * @example
 * const { level, diagnostics } = parseTdl("LIFE=20\nMONEY=100\nPATH=5D2L\nWAVES=[(1,0.5)_(5,2)]");
 */
export function parseTdl(source: string | Uint8Array, options: ParseOptions = {}): ParseResult {
  if (typeof source !== "string" && !ArrayBuffer.isView(source)) {
    throw new TypeError("parseTdl takes a level's text, or its bytes as a Uint8Array");
  }
  if (isTooLarge(source)) return refusal("file-too-large", "the file is larger than the limit of 8 MiB");
  const text = decodeTdl(source);
  if (text.startsWith("{\\rtf")) return refusal("not-text", "this is rich text (RTF); save the level as plain text");
  const nul = text.indexOf("\0");
  if (nul >= 0)
    return refusal("not-text", "this is not a text file: it holds a zero byte; save it as plain UTF-8", text, nul);

  const { draft, reporter, complete } = readSource(text, options.severities);
  const endOffset = text.trimEnd().length;
  const end = { start: endOffset, end: endOffset };
  for (const field of REQUIRED) {
    if (!complete || draft.attempted.has(field)) continue;
    const hint = `add a line such as ${field}=${EXAMPLES[field]}`;
    reporter.report({ severity: "error", code: "missing-field", message: `the level has no ${field}`, hint, ...end });
  }

  let level: Level | undefined;
  if (reporter.errorCount === 0) {
    const { life, money, musicPath, padding, water, plants } = draft.values as Level;
    const path = draft.path?.toPath() ?? [];
    const waves = draft.waves?.toWaves((id, delay) => ({ id, delay })) ?? [];
    level = withDefaults({ life, money, path, waves, musicPath, padding, water, plants });
    options.check?.(level, ({ severity, code, message, hint, fix, fields, index, span }) => {
      const place = span ?? locate(draft, fields, index) ?? end;
      reporter.report({ severity, code, message, hint, fix, start: place.start, end: place.end });
    });
  }
  const diagnostics = reporter.finish({ complete });
  return reporter.errorCount === 0 ? { level, diagnostics } : { diagnostics };
}

function isTooLarge(source: string | Uint8Array): boolean {
  if (source.length > MAX_SOURCE_BYTES) return true;
  // A UTF-16 unit takes at most three bytes, so most text needs no encoding to be measured.
  const mayBe = typeof source === "string" && source.length * 3 > MAX_SOURCE_BYTES;
  return mayBe && new TextEncoder().encode(source).length > MAX_SOURCE_BYTES;
}

function refusal(code: string, message: string, text = "", at = 0): ParseResult {
  const reporter = createReporter(text);
  reporter.report({ severity: "error", code, message, start: at, end: at });
  return { diagnostics: reporter.finish() };
}

function locate(draft: Draft, fields: readonly Field[], index: number | undefined): Span | undefined {
  for (const field of fields) {
    const parts = field === "PATH" ? draft.path?.spans : field === "WAVES" ? draft.waves?.spans : undefined;
    const part = index === undefined ? undefined : parts?.at(index);
    if (part) return part;
    const entry = draft.entries.findLast((candidate) => candidate.field === field);
    if (entry) return { start: entry.valueStart, end: entry.end };
  }
  return undefined;
}
