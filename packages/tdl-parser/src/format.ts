import { decodeTdl } from "./decode.js";
import {
  DEFAULTS,
  FIELDS,
  type Field,
  type Level,
  type NewLevel,
  type Segment,
  type Spawn,
  withDefaults,
} from "./level.js";
import { assertLevel } from "./level-schema.js";
import { quoteIfNeeded } from "./music-path.js";
import type { Draft } from "./syntax/draft.js";
import { readSource } from "./syntax/read-source.js";
import type { Span } from "./syntax/span.js";

/** What `formatTdl` takes besides the level. */
export interface FormatOptions {
  /**
   * The file that the level was read from. Its order of fields, its comments and its blank lines are kept, and its
   * title becomes a comment; the values are the level's.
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
 * @throws TypeError if no file could hold the level; `levelSchema` tells that without throwing.
 * @example formatTdl({ ...level, life: 5 }, { source })
 */
export function formatTdl(given: NewLevel, options: FormatOptions = {}): string {
  if (typeof given !== "object" || given === null || "diagnostics" in given)
    throw new TypeError("formatTdl takes a level, which parseTdl gives as `level` if the file has no error");
  const level = withDefaults(given);
  assertLevel("formatTdl", level);
  const values = fieldValues(level);
  const text = decodeTdl(options.source ?? "");
  const draft = text === "" ? undefined : readSource(text).draft;
  const winners = new Map(draft?.entries.map(({ field, key }) => [field, key.start]));
  const lines: string[] = [];
  let previous: Piece | undefined;
  let wroteField = false;
  for (const piece of draft ? piecesOf(draft) : []) {
    const breaks = previous ? breaksIn(text, previous.end, piece.start) : 0;
    if (breaks > 1 && lines.at(-1)) lines.push("");
    const value: string | undefined =
      piece.field && winners.get(piece.field) === piece.start ? values[piece.field] : undefined;
    if (value !== undefined) lines.push(`${piece.field}=${value}`);
    else if (piece.text && wroteField && breaks === 0) lines.push(`${lines.pop()} ${piece.text}`);
    else if (piece.text) lines.push(piece.text);
    wroteField = value !== undefined;
    previous = piece;
  }
  if (lines.at(-1) === "") lines.pop();

  const defaults = fieldValues({ ...level, ...DEFAULTS, path: [], waves: [] });
  for (const field of FIELDS) {
    const optional = field === "MUSIC_PATH" || field === "WATER" || field === "PLANTS";
    if (winners.has(field) || values[field] === undefined || (optional && values[field] === defaults[field])) continue;
    lines.push(`${field}=${values[field]}`);
  }
  return `${lines.join("\n")}\n`;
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
      yield { start, end, text: text.slice(span.start, span.end).trimEnd() };
    }
  }
  const lines: Piece[] = [
    ...titles.map((span) => ({ ...span, text: `# ${text.slice(span.start, span.end)}`.trimEnd() })),
    ...entries.map(({ field, key, end }) => ({ field, start: key.start, end })),
  ];
  for (const line of lines) {
    yield* commentsBefore(line);
    yield line;
  }
  yield* commentsBefore({ start: text.length, end: text.length });
}

export function fieldValues({
  musicPath,
  life,
  money,
  path,
  padding,
  water,
  waves,
  plants,
}: Level): Record<Field, string | undefined> {
  return {
    MUSIC_PATH: quoteIfNeeded(musicPath),
    LIFE: String(life),
    MONEY: String(money),
    PATH: path.map(writeSegment).join(""),
    PADDING: padding && [padding.top, padding.bottom, padding.left, padding.right].join(","),
    WATER: water ? "1" : "0",
    WAVES: waves.map(writeWave).join(";"),
    PLANTS: String(plants),
  };
}

export function writeSegment({ length, direction }: Segment): string {
  return `${length}${direction}`;
}

export function writeSpawn({ id, delay }: Spawn): string {
  return `(${id},${plainDecimal(delay)})`;
}

export function writeWave(wave: readonly Spawn[]): string {
  return `[${wave.map(writeSpawn).join("_")}]`;
}

/** The shortest digits that read back as `value`, with no exponent: the original game reads none. */
export function plainDecimal(value: number): string {
  const [mantissa = "", exponent] = String(value).split("e");
  if (exponent === undefined) return mantissa;
  const digits = mantissa.replace(".", "");
  const shift = Number(exponent);
  return shift < 0 ? `0.${"0".repeat(-shift - 1)}${digits}` : digits.padEnd(shift + 1, "0");
}
