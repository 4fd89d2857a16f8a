import { type Diagnostic, printable } from "@gridcade/diagnostics";
import { Refusal as AnyRefusal, locate, refusalOf } from "@gridcade/tilemap/internal";

const MAX_DIAGNOSTICS = 100;
const MAX_DETAILS = 12;

/** Every code, so that the manual can be checked against it. */
export const CODES = [
  "not-tiled",
  "bad-syntax",
  "bad-value",
  "bad-layer-data",
  "unsupported-compression",
  "unsupported-orientation",
  "missing-file",
  "unsupported-image",
  "bad-image",
  "unknown-tile",
  "bad-property",
  "version-too-new",
  "map-too-large",
  "past-limit",
  "object-left-out",
  "image-layer-left-out",
  "hidden-layer",
  "effect-left-out",
  "animation-left-out",
  "collision-left-out",
  "terrain-left-out",
  "property-left-out",
  "unknown-left-out",
  "unused-tiles-left-out",
  "tile-left-out",
  "tiles-merged",
  "tile-size",
  "image-resized",
  "origin-moved",
  "too-many-diagnostics",
] as const;
export type Code = (typeof CODES)[number];

/** The reader's own, held to this folder's codes. */
export const Refusal = AnyRefusal<Code>;
export type Refusal = AnyRefusal<Code>;

/** The line and column of a syntax error. */
export function positionOf({ more: { place } }: AnyRefusal): Pick<Diagnostic, "line" | "column"> {
  const range = place && locate([place]).get(place);
  return range ? { line: range.line, column: range.column } : {};
}

interface Warning {
  readonly code: Code;
  readonly place: string;
  readonly message: string;
  readonly details: string[];
  count: number;
}

export class Findings {
  private readonly errors: Diagnostic[] = [];
  private readonly warnings = new Map<string, Warning>();

  get failed(): boolean {
    return this.errors.length > 0;
  }

  /** Warnings that differ only in `detail`, such as "tile 4", are told as one. */
  warn(code: Code, place: string, message: string, detail?: string | (() => string)): void {
    const key = `${place}\n${message}`;
    const warning = this.warnings.get(key) ?? { code, place, message, details: [], count: 0 };
    this.warnings.set(key, warning);
    if (detail === undefined) return;
    if (warning.details.length === MAX_DETAILS) {
      warning.count++;
      return;
    }
    const text = typeof detail === "string" ? detail : detail();
    if (!warning.details.includes(text)) warning.count = warning.details.push(text);
  }

  /** Notes a refusal and goes on, so that one run names every missing file. */
  attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      const refusal = refusalOf(error);
      const { code, more } = refusal;
      const message = printable(refusal.message);
      if (this.errors.length > MAX_DIAGNOSTICS || !this.errors.some((other) => other.message === message))
        this.errors.push({
          severity: "error",
          code,
          message,
          ...positionOf(refusal),
          ...(more.hint && { hint: more.hint }),
        });
      return undefined;
    }
  }

  finish(): Diagnostic[] {
    const warnings = [...this.warnings.values()].map(({ code, place, message, details, count }): Diagnostic => {
      const more = count > details.length ? `; and ${count - details.length} more` : "";
      const where = count > 0 ? `${place} (${details.join("; ")}${more})` : place;
      return { severity: "warning", code, message: printable(`${where}: ${message}`) };
    });
    const all = [...this.errors, ...warnings];
    const hidden = all.splice(MAX_DIAGNOSTICS);
    if (!hidden[0]) return all;
    const message = `${hidden.length} more are not shown: ${[...new Set(hidden.map(({ code }) => code))].join(", ")}`;
    return [...all, { severity: hidden[0].severity, code: "too-many-diagnostics", message }];
  }
}
