import { createReporter, type Diagnostic } from "@gridcade/diagnostics";
import type { Place, Source } from "./place.js";

export type Range = Pick<Diagnostic, "line" | "column" | "endLine" | "endColumn">;

/** A tag's name, a member's name, or one value. */
const FIRST_WORD = /^(?:"[^"\r\n]*"|<?[\w.:-]+|.?)/;

/** The lines and columns of at most 100 places, for one pass over each file. */
export function locate(places: readonly Place[]): Map<Place, Range> {
  const ranges = new Map<Place, Range>();
  for (const source of new Set<Source>(places.map((place) => place.source))) {
    const own = places.filter((place) => place.source === source);
    const reporter = createReporter(source.text);
    source.offsetsOf(own.map(({ keys }) => keys)).forEach((start, index) => {
      const end = start + (FIRST_WORD.exec(source.text.slice(start, start + 80))?.[0].length ?? 0);
      reporter.report({ severity: "error", code: String(index), message: "", start, end });
    });
    for (const { code, line, column, endLine, endColumn } of reporter.finish())
      ranges.set(own[Number(code)] as Place, { line, column, endLine, endColumn });
  }
  return ranges;
}
