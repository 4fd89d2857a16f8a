import type { Span } from "@gridcade/tdl-parser";
import type { Reading } from "./reading.js";

/** Monsters that follow each other in a wave, by index, both ends included. */
export interface Group {
  readonly first: number;
  readonly last: number;
}

/** A segment of the path, a wave, or some of a wave's monsters. */
export interface Place {
  readonly segment?: number;
  readonly wave?: number;
  readonly group?: Group;
}

/** A caret between two parts is on the one before it, which has just been typed. */
function touches(part: Span, { start, end }: Span): boolean {
  return start === end ? part.start <= start && start <= part.end : part.start < end && start < part.end;
}

export function placeOf({ outline, level }: Reading, selection: Span): Place | undefined {
  if (!outline || !level) return undefined;
  const touched = (part: Span): boolean => touches(part, selection);
  const segment = outline.segments.findIndex(touched);
  if (segment >= 0) return { segment };
  const wave = outline.waves.findIndex(touched);
  const written = outline.waves[wave];
  if (!written) return undefined;
  const first = written.spawns.findIndex(touched);
  if (first < 0 || selection.start <= written.start) return { wave };
  return { wave, group: { first, last: written.spawns.findLastIndex(touched) } };
}

export function spanOfPlace({ outline }: Reading, { segment, wave, group }: Place): Span | undefined {
  if (segment !== undefined) return outline?.segments[segment];
  const written = outline?.waves[wave ?? -1];
  if (!group) return written;
  const [first, last] = [written?.spawns[group.first], written?.spawns[group.last]];
  return first && last && { start: first.start, end: last.end };
}
