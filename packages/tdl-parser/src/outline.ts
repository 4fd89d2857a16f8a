import type { Field, Segment, Spawn } from "./level.js";
import type { Draft } from "./syntax/draft.js";
import { readSource } from "./syntax/read-source.js";
import type { Span } from "./syntax/span.js";

/** Where the parts of a level stand in its text. Of a repeated PATH or WAVES, it has the parts of the last. */
export interface Outline {
  /** A value that could not be read to its end is empty. */
  readonly fields: readonly { readonly field: Field; readonly key: Span; readonly value: Span }[];
  readonly comments: readonly Span[];
  readonly titles: readonly Span[];
  readonly segments: readonly (Span & Segment)[];
  readonly waves: readonly (Span & { readonly spawns: readonly (Span & Spawn)[] })[];
}

/** For editors. Of a text with errors, it gives the parts that can be read. */
export function outlineTdl(text: string): Outline {
  const { draft } = readSource(text);
  // The long lists are made when first asked for: few callers want them all, and each can take 200 MB.
  let comments: Outline["comments"] | undefined;
  let segments: Outline["segments"] | undefined;
  let waves: Outline["waves"] | undefined;
  return {
    fields: draft.entries.map(({ field, key, valueStart, end }) => ({
      field,
      key,
      value: { start: valueStart, end: Math.max(valueStart, end) },
    })),
    titles: draft.titles,
    get comments() {
      comments ??= draft.comments.toArray();
      return comments;
    },
    get segments() {
      segments ??= segmentsOf(draft);
      return segments;
    },
    get waves() {
      waves ??= wavesOf(draft);
      return waves;
    },
  };
}

function segmentsOf({ path }: Draft): Outline["segments"] {
  if (!path) return [];
  return path.toPath().map(({ length, direction }, index) => {
    const { start, end } = path.spans.at(index) as Span;
    return { length, direction, start, end };
  });
}

function wavesOf({ waves }: Draft): Outline["waves"] {
  if (!waves) return [];
  const placed = waves.toWaves((id, delay, index) => {
    const { start, end } = waves.spans.at(index) as Span;
    return { id, delay, start, end };
  });
  return placed.map((spawns, index) => {
    const { start, end } = waves.waveSpans.at(index) as Span;
    return { start, end, spawns };
  });
}
