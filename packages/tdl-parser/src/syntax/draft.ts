import type { Reporter } from "@gridcade/diagnostics";
import type { Field, Level } from "../level.js";
import type { Advice, Span } from "./span.js";

// Each recovery costs an exception; a file with more faults than this is not a level with typos.
const MAX_ERRORS = 5000;

/** Thrown through the parser to stop it. */
export class HopelessSource extends Error {}

/** A field as written, from its key to the end of its value. */
export interface Entry {
  readonly field: Field;
  readonly key: Span;
  valueStart: number;
  end: number;
}

/** What the grammar's actions have read so far, and where in the text. */
export class Draft {
  readonly values: Partial<Level> = {};
  readonly entries: Entry[] = [];
  readonly titles: Span[] = [];
  /** Fields that the author meant to give, even if misspelt or broken: none of them is reported missing. */
  readonly attempted = new Set<Field>();
  /** Start and end offsets, two numbers for each segment and each monster. */
  segmentOffsets: number[] = [];
  spawnOffsets: number[] = [];
  /** A wave that is not closed ends with its last monster. */
  waveSpans: { start: number; end: number }[] = [];
  /** True from the first field on; other text before it is a title. */
  inBody = false;

  constructor(
    readonly text: string,
    private readonly reporter: Reporter,
  ) {}

  get errorCount(): number {
    return this.reporter.errorCount;
  }

  error(span: Span, code: string, message: string, advice?: Advice): void {
    if (this.errorCount >= MAX_ERRORS) throw new HopelessSource();
    this.reporter.report({ severity: "error", code, message, ...span, ...advice });
  }

  warn(span: Span, code: string, message: string, advice?: Advice): void {
    this.reporter.report({ severity: "warning", code, message, ...span, ...advice });
  }
}
