import { decodeText } from "@gridcade/text-codec";
import { decodeTdl } from "./decode.js";
import { fieldValue, type Spelling } from "./field-values.js";
import { DEFAULTS, FIELDS, type Field, type NewLevel, withDefaults } from "./level.js";
import { assertLevel } from "./level-schema.js";
import { plainDecimal } from "./plain-decimal.js";
import type { Draft } from "./syntax/draft.js";
import { readSource } from "./syntax/read-source.js";
import type { Span } from "./syntax/span.js";

/** What `formatTdl` takes besides the level. */
export interface FormatOptions {
  /**
   * The file that the level was read from. Its order of fields, its repeated fields, its comments and its blank lines
   * are kept, and its title becomes a comment; the values that count are the level's.
   */
  readonly source?: string | Uint8Array;
}

/** A field, comment or title of the source. */
interface Piece extends Span {
  readonly field?: Field;
  readonly text?: string;
}

/**
 * Writes a level in canonical form. A field at its default is written only if the source has it.
 *
 * @throws TypeError if no file could hold the level; `levelSchema` tells that without throwing. Also if the source
 * could not be kept whole: it has a line with an error, or is bytes that are not valid UTF-8 or UTF-16.
 * @example formatTdl({ ...level, life: 5 }, { source })
 */
export function formatTdl(given: NewLevel, options: FormatOptions = {}): string {
  if (typeof given !== "object" || given === null || "diagnostics" in given)
    throw new TypeError("formatTdl takes a level, which parseTdl gives as `level` if the file has no error");
  const level = withDefaults(given);
  assertLevel("formatTdl", level);
  const draft = readWhole(options.source ?? "");
  const { text } = draft;
  const spelling = spellingOf(draft);
  const winners = new Map(draft.entries.map(({ field, key }) => [field, key.start]));
  function lineOf(field: Field, { start, end }: Span): string | undefined {
    if (winners.get(field) === start) {
      const value = fieldValue(level, field, spelling);
      return value && `${field}=${value}`;
    }
    // With no last one left to override it, it would count again.
    const mark = field === "PADDING" && !level.padding ? "# " : "";
    return `${mark}${field}=${overriddenValue(field, text.slice(start, end))}`;
  }

  const lines: string[] = [];
  let previous: Piece | undefined;
  let wroteField = false;
  for (const piece of piecesOf(draft)) {
    const breaks = previous ? breaksIn(text, previous.end, piece.start) : 0;
    if (breaks > 1 && lines.at(-1)) lines.push("");
    const line = piece.field && lineOf(piece.field, piece);
    if (line) lines.push(line);
    else if (piece.text && wroteField && breaks === 0) lines.push(`${lines.pop()} ${piece.text}`);
    else if (piece.text) lines.push(piece.text);
    wroteField = line !== undefined;
    previous = piece;
  }
  if (lines.at(-1) === "") lines.pop();

  for (const field of FIELDS) {
    const value = winners.has(field) ? undefined : fieldValue(level, field);
    if (value !== undefined && value !== fieldValue(DEFAULTS, field)) lines.push(`${field}=${value}`);
  }
  return `${lines.join("\n")}\n`;
}

/** What is not understood could not be written back. */
function readWhole(source: string | Uint8Array): Draft {
  const decoded = typeof source === "string" ? undefined : decodeText(source);
  if (decoded && decoded.reading !== "sure") {
    const advice = "pass it as text, decoded from the encoding that it is in";
    throw new TypeError(`formatTdl: the source is not valid UTF-8 or UTF-16, and might be garbled; ${advice}`);
  }
  const { draft, reporter } = readSource(decoded?.text ?? decodeTdl(source));
  const error = reporter.errorCount > 0 && reporter.finish().find(({ severity }) => severity === "error");
  if (error) throw new TypeError(`formatTdl: the source has an error on line ${error.line}: ${error.message}`);
  return draft;
}

/** A draft holds only the last value of each field, so an earlier one is read by itself. */
function overriddenValue(field: Field, line: string): string | undefined {
  const { draft } = readSource(line);
  const [path, waves] = [draft.path?.toPath(), draft.waves?.toWaves((id, delay) => ({ id, delay }))];
  return fieldValue({ ...draft.values, path, waves }, field, spellingOf(draft));
}

/** A delay that is the source's keeps its digits, which may be more than a number holds. */
function spellingOf({ text, waves }: Draft): Spelling {
  return (delay, index) => {
    const span = waves?.spans.at(index);
    const spawn = span && text.slice(span.start, span.end).replace(/#[^\r\n]*|[^\d,.eE+-]/g, "");
    const typed = spawn?.slice(spawn.indexOf(",") + 1);
    return plainDecimal(typed !== undefined && Number(typed) === delay ? typed : delay);
  };
}

/** To the end of the line, less spaces and tabs. Any other space may be half of a letter in a misread file. */
function restOfLine(text: string, { start, end: from }: Span): string {
  let end = from;
  while (!"\r\n".includes(text.charAt(end))) end++;
  while (text[end - 1] === " " || text[end - 1] === "\t") end--;
  return text.slice(start, end);
}

function breaksIn(text: string, start: number, end: number): number {
  let breaks = 0;
  for (let at = start; at < end; at++) if (text[at] === "\n" || (text[at] === "\r" && text[at + 1] !== "\n")) breaks++;
  return breaks;
}

/** In the order of their ends, so that the comments inside a WAVES of several lines come to stand above its one line. */
function* piecesOf({ text, titles, entries, comments }: Draft): Generator<Piece> {
  let next = 0;
  function* commentsBefore(piece: Span): Generator<Piece> {
    for (let span = comments.at(next); span && span.end <= piece.end; span = comments.at(++next)) {
      const { start, end } = span.start > piece.start ? { start: piece.start, end: piece.start } : span;
      yield { start, end, text: restOfLine(text, span) };
    }
  }
  const lines: Piece[] = [
    ...titles.map((span) => ({ ...span, text: `# ${restOfLine(text, span)}` })),
    ...entries.map(({ field, key, end }) => ({ field, start: key.start, end })),
  ];
  for (const line of lines) {
    yield* commentsBefore(line);
    yield line;
  }
  yield* commentsBefore({ start: text.length, end: text.length });
}
