import type { Span } from "@gridcade/tdl-parser";
import type { Reading } from "./reading.js";

/** Some of a wave's monsters, by index, both ends included. */
export interface Group {
  readonly first: number;
  readonly last: number;
  /** Those between the ends that are not of it, as when it has been moved among others. */
  readonly except?: readonly number[];
}

export function holds(group: Group | undefined, index: number): boolean {
  return group !== undefined && group.first <= index && index <= group.last && !group.except?.includes(index);
}

/** The monsters of a wave that pass a test; none if none does. */
export function groupOf<Monster>(monsters: readonly Monster[], test: (monster: Monster) => boolean): Group | undefined {
  const [first, last] = [monsters.findIndex(test), monsters.findLastIndex(test)];
  if (first < 0) return undefined;
  const except = monsters.slice(first, last).flatMap((monster, at) => (test(monster) ? [] : first + at));
  return except.length > 0 ? { first, last, except } : { first, last };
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

/** `selection` is in the text's order. */
export function placeOf({ outline, level }: Reading, selection: readonly Span[]): Place | undefined {
  if (!outline || !level) return undefined;
  const touched = (part: Span): boolean => selection.some((span) => touches(part, span));
  const segment = outline.segments.findIndex(touched);
  if (segment >= 0) return { segment };
  const wave = outline.waves.findIndex(touched);
  const written = outline.waves[wave];
  if (!written) return undefined;
  const group = groupOf(written.spawns, touched);
  return !group || (selection[0] as Span).start <= written.start ? { wave } : { wave, group };
}

/** One span for each unbroken run of a group. */
export function spansOfPlace({ outline }: Reading, { segment, wave, group }: Place): Span[] {
  const written = outline?.waves[wave ?? -1];
  if (!group) {
    const part = segment === undefined ? written : outline?.segments[segment];
    return part ? [part] : [];
  }
  if (!written?.spawns[group.first] || !written.spawns[group.last]) return [];
  const spans: Span[] = [];
  for (const [index, { start, end }] of written.spawns.entries()) {
    if (holds(group, index)) spans.push({ start: holds(group, index - 1) ? (spans.pop() as Span).start : start, end });
  }
  return spans;
}
