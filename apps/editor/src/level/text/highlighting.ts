import type { Extension, Range } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Span } from "@gridcade/tdl-parser";
import type { Outline } from "@gridcade/tdl-parser/internal";
import type { LevelDocument } from "../model/level-document.js";

function marks(name: string, spans: readonly Span[]): Range<Decoration>[] {
  const mark = Decoration.mark({ class: `tdl-${name}` });
  return spans.filter(({ start, end }) => end > start).map(({ start, end }) => mark.range(start, end));
}

function decorate({ fields, comments, titles, segments, waves }: Outline, text: string): DecorationSet {
  const spawns = waves.flatMap((wave) => wave.spawns);
  const commaOf = ({ start, end }: Span): number => start + Math.max(1, text.slice(start, end).indexOf(","));
  const brackets = waves.flatMap(({ start, end }) => [start, end - 1]).filter((at) => "[]".includes(text.charAt(at)));
  const spans: Record<string, readonly Span[]> = {
    comment: [...comments, ...titles],
    key: fields.map(({ key }) => key),
    value: fields.filter(({ field }) => field !== "WAVES").map(({ value }) => value),
    direction: segments.map(({ end }) => ({ start: end - 1, end })),
    bracket: brackets.map((start) => ({ start, end: start + 1 })),
    spawn: spawns.map(({ start, end }) => ({ start, end: text.charAt(end) === "_" ? end + 1 : end })),
    monster: spawns.map((spawn) => ({ start: spawn.start + 1, end: commaOf(spawn) })),
    delay: spawns.map((spawn) => ({ start: commaOf(spawn) + 1, end: spawn.end - 1 })),
  };
  return Decoration.set(
    Object.entries(spans).flatMap(([name, each]) => marks(name, each)),
    true,
  );
}

/** Colours the text from the parser's own outline of it. */
export function highlighting(document: LevelDocument): Extension {
  const known = new WeakMap<Outline, DecorationSet>();
  return EditorView.decorations.of(() => {
    const { outline, text } = document.reading.peek();
    if (!outline) return Decoration.none;
    if (!known.has(outline)) known.set(outline, decorate(outline, text));
    return known.get(outline) as DecorationSet;
  });
}
