import type { Field, Segment, Spawn } from "./level.js";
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
  const { draft, comments } = readSource(text);
  const spanAt = (offsets: readonly number[], index: number): Span => ({
    start: offsets[2 * index] as number,
    end: offsets[2 * index + 1] as number,
  });
  let spawned = 0;
  return {
    fields: draft.entries.map(({ field, key, valueStart, end }) => ({
      field,
      key,
      value: { start: valueStart, end: Math.max(valueStart, end) },
    })),
    comments,
    titles: draft.titles,
    segments: (draft.values.path ?? []).map((segment, index) => ({
      ...segment,
      ...spanAt(draft.segmentOffsets, index),
    })),
    waves: draft.waveSpans.map((span, wave) => ({
      ...span,
      spawns: (draft.values.waves?.[wave] ?? []).map((spawn) => ({
        ...spawn,
        ...spanAt(draft.spawnOffsets, spawned++),
      })),
    })),
  };
}
