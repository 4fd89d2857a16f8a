import type { Reporter } from "@gridcade/diagnostics";
import type { Field, Level, Segment, Spawn } from "../level.js";
import type { Advice, Span } from "./span.js";
import { SpanList } from "./span-list.js";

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

export interface DraftPath {
  /** Of each segment. */
  readonly spans: SpanList;
  toPath(): Segment[];
}

export interface DraftWaves {
  /** Of each monster. */
  readonly spans: SpanList;
  /** A wave that is not closed ends with its last monster. */
  readonly waveSpans: SpanList;
  /** Each wave, as what `make` gives for each of its monsters. `index` counts across all waves. */
  toWaves<Made extends Spawn>(make: (id: number, delay: number, index: number) => Made): Made[][];
}

/** What the grammar's actions have read so far, and where in the text. */
export class Draft {
  readonly values: Partial<Omit<Level, "path" | "waves">> = {};
  readonly entries: Entry[] = [];
  readonly titles: Span[] = [];
  /** Fields that the author meant to give, even if misspelt or broken: none of them is reported missing. */
  readonly attempted = new Set<Field>();
  readonly comments = new SpanList();
  /** These hold plain numbers, so that only a caller who wants an object for each part pays for one. */
  path?: DraftPath;
  waves?: DraftWaves;
  /** True from the first field on; other text before it is a title. */
  inBody = false;
  private givenUp = false;

  constructor(
    readonly text: string,
    private readonly reporter: Reporter,
  ) {}

  get errorCount(): number {
    return this.reporter.errorCount;
  }

  error(span: Span, code: string, message: string, advice?: Advice): void {
    if (this.givenUp || this.errorCount >= MAX_ERRORS) throw new HopelessSource();
    this.reporter.report({ severity: "error", code, message, ...span, ...advice });
  }

  /** The last error: the rest of the text is left unread. */
  giveUp(span: Span, code: string, message: string): never {
    this.error(span, code, message);
    this.givenUp = true;
    throw new HopelessSource();
  }

  warn(span: Span, code: string, message: string, advice?: Advice): void {
    this.reporter.report({ severity: "warning", code, message, ...span, ...advice });
  }
}
