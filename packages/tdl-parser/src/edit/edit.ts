import { fieldValue, writeSegment } from "../field-values.js";
import { FIELDS, type Level, type Segment } from "../level.js";
import { assertLevel } from "../level-schema.js";
import { type Outline, outlineTdl } from "../outline.js";
import { parseTdl } from "../parse.js";
import type { Span } from "../syntax/span.js";
import { editList } from "./edit-list.js";
import { editWaves } from "./edit-waves.js";
import { Rewriter, type TextChange } from "./rewriter.js";

/**
 * The changes that make `text` hold `level`, in order, by offsets in `text`. They touch only the values that differ,
 * and keep every comment.
 *
 * @throws TypeError if the text has errors, or if no file could hold the level.
 * @example editTdl(text, { ...level, life: 5 }) // [{ start: 5, end: 7, text: "5" }]
 */
export function editTdl(text: string, level: Level): TextChange[] {
  assertLevel("editTdl", level);
  const former = parseTdl(text).level;
  if (!former) throw new TypeError("editTdl: the text has errors");
  const outline = outlineTdl(text);
  const rewriter = new Rewriter(text, outline.comments);
  const added: string[] = [];
  for (const field of FIELDS) {
    const value = fieldValue(level, field);
    if (value === fieldValue(former, field)) continue;
    const entries = outline.fields.filter((entry) => entry.field === field);
    const winner = entries.at(-1);
    if (value === undefined) removeField(rewriter, entries);
    else if (!winner) added.push(`${field}=${value}`);
    else if (field === "PATH") editPath(rewriter, outline, level.path);
    else if (field === "WAVES") editWaves(rewriter, outline.waves, level.waves);
    else if (field === "MUSIC_PATH") rewriter.replace(winner.value, value);
    else rewriter.renumber(winner.value, value.split(","));
  }
  const { lineBreak } = rewriter;
  const ended = /[\r\n]$/.test(text);
  for (const line of added) rewriter.insert(text.length, ended ? line + lineBreak : lineBreak + line);
  return rewriter.changes;
}

function editPath(rewriter: Rewriter, { segments }: Outline, path: readonly Segment[]): void {
  editList(rewriter, segments, path, {
    separator: "",
    same: (a, b) => a.length === b.length && a.direction === b.direction,
    write: writeSegment,
    change(written, { length, direction }) {
      rewriter.renumber(written, [String(length)]);
      if (direction !== written.direction) rewriter.replace({ start: written.end - 1, end: written.end }, direction);
    },
  });
}

/** Takes out the line that counts, or leaves only its comment there. Those that it overrode become comments. */
function removeField(rewriter: Rewriter, entries: Outline["fields"]): void {
  for (const { key } of entries.slice(0, -1)) rewriter.insert(key.start, "# ");
  const key = entries.at(-1)?.key as Span;
  const line = rewriter.lineAt(key.start);
  const comment = rewriter.read(line).indexOf("#");
  const lineBreak = /^\r?\n?/.exec(rewriter.read({ start: line.end, end: line.end + 2 }))?.[0] ?? "";
  if (comment >= 0) rewriter.replace({ start: key.start, end: line.start + comment }, "");
  else rewriter.replace({ start: line.start, end: line.end + lineBreak.length }, "");
}
