import { decodeTdl } from "./decode.js";
import { DEFAULTS, FIELDS, type Field, type Level, type Segment, type Spawn } from "./level.js";
import { assertLevel } from "./level-schema.js";
import { quoteIfNeeded } from "./music-path.js";
import { readSource } from "./syntax/read-source.js";
import type { Span } from "./syntax/span.js";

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
export function formatTdl(level: Level, options: FormatOptions = {}): string {
  assertLevel("formatTdl", level);
  const values = fieldValues(level);
  const text = decodeTdl(options.source ?? "");
  const pieces = piecesOf(text);
  const winners = new Map(pieces.map((piece) => [piece.field, piece]));
  const lines: string[] = [];
  let previous: Piece | undefined;
  let wroteField = false;
  for (const piece of pieces) {
    const gap = previous ? text.slice(previous.end, piece.start) : "";
    const breaks = gap.match(/\r\n?|\n/g)?.length ?? 0;
    if (breaks > 1 && lines.at(-1)) lines.push("");
    const value: string | undefined =
      piece.field && winners.get(piece.field) === piece ? values[piece.field] : undefined;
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

function piecesOf(text: string): Piece[] {
  if (text === "") return [];
  const { draft, comments } = readSource(text);
  const pieces: Piece[] = [
    ...draft.titles.map((span) => ({ ...span, text: `# ${text.slice(span.start, span.end)}`.trimEnd() })),
    ...comments.map((span) => ({ ...span, text: text.slice(span.start, span.end).trimEnd() })),
    ...draft.entries.map(({ field, key, end }) => ({ field, start: key.start, end })),
  ];
  // By their ends, so that the comments inside a WAVES of several lines come to stand above its one line.
  pieces.sort((a, b) => a.end - b.end);
  for (let at = pieces.length - 1; at > 0; at--) {
    const { start } = pieces[at] as Piece;
    const before = pieces[at - 1] as Piece;
    if (before.start > start) pieces[at - 1] = { text: before.text, start, end: start };
  }
  return pieces;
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
