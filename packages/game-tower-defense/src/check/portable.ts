import type { Severities } from "@gridcade/diagnostics";
import { decodeTdl, type Field, type Level, type Span } from "@gridcade/tdl-parser";
import { outlineTdl } from "@gridcade/tdl-parser/internal";
import type { Warn } from "./warn.js";

/** Age of Tower overflows its stack at about 300. */
const MOST_MONSTERS = 200;

/** What Age of Tower cannot read, by the end of each code. */
const FORMS = {
  encoding: "reads only UTF-8 with no byte order mark",
  "blank-line": "cannot read a blank line",
  comment: "cannot read a comment or a title",
  case: "reads keys and directions only in upper case",
  space: "cannot read a space around a key or in a value",
  "line-break": "reads WAVES only on one line",
  separator: "cannot read this separator",
  number: "cannot read a number with an exponent or a plus sign",
  quotes: "cannot read a quoted music path",
  "music-path": "finds the music on every system only by a plain path with /",
} as const;
type Form = keyof typeof FORMS;
type Refuse = (form: Form, span: Span, fix?: string) => void;

export const PORTABLE_SEVERITIES: Severities = Object.fromEntries(
  [...Object.keys(FORMS), "monsters", "music"].map((name) => [`portable-${name}`, "error"]),
);

const SPACE = /[^\r\n!-~]+/g;
const UNMARKED_LINE = /(?<=^|\n|\r(?!\n))(?!$)[^\r\n!-~]*(?:\r\n?|\n|$)/g;
const ROUNDABOUT_PATH = /^(?!music\/)|\\|\/\.?\/|\s\/|\/\s|[\s/]$/;
/** Far more than are ever shown, of the millions that a file can hold. */
const MOST_LINES_TOLD = 10_000;
/** Pieces of text are joined so many at a time, since millions of small strings would fill the memory. */
const BATCH = 1000;

/** Reports all that the original game would refuse in a level that has no error. */
export function checkPortable(file: string | Uint8Array, level: Level, warn: Warn): void {
  const text = decodeTdl(file);
  const refuse: Refuse = (form, span, fix) => {
    const hint = "gridcade fmt --portable mends this";
    warn({ code: `portable-${form}`, message: `Age of Tower ${FORMS[form]}`, hint, fix, fields: [], span });
  };
  if (!isPlainUtf8(file, text)) refuse("encoding", { start: 0, end: 0 });

  const { fields, titles } = outlineTdl(text);
  for (const span of titles) refuse("comment", span);
  let comments = 0;
  const musicPaths = fields.filter(({ field }) => field === "MUSIC_PATH").map(({ value }) => value);
  const code = withoutComments(text, [...titles, ...musicPaths], (span) => {
    if (comments++ < MOST_LINES_TOLD) refuse("comment", span);
  });

  let blanks = 0;
  for (const { index, 0: line } of text.matchAll(UNMARKED_LINE)) {
    if (/[\p{L}\p{N}]/u.test(line)) continue;
    refuse("blank-line", { start: index, end: index + line.length }, "");
    if (++blanks === MOST_LINES_TOLD) break;
  }

  for (const field of fields) checkField(code, field, refuse);

  const monsters = level.waves.reduce((sum, wave) => sum + wave.length, 0);
  if (monsters <= MOST_MONSTERS) return;
  warn({
    code: "portable-monsters",
    message: `the level has ${monsters} monsters, and Age of Tower is safe only up to ${MOST_MONSTERS}`,
    hint: "this is the first one too many",
    fields: ["WAVES"],
    index: MOST_MONSTERS,
  });
}

/**
 * Comments are blanked with a letter that no rule looks for, so that offsets hold. Any "#" starts one, but within the
 * `verbatim` spans. An outline's list of them could take 200 MB, on top of the level.
 */
function withoutComments(text: string, verbatim: readonly Span[], visit: (comment: Span) => void): string {
  const comment = /#[^\r\n]*/y;
  let [code, done, next] = ["", 0, 0];
  const pieces: string[] = [];
  for (let start = text.indexOf("#"), end = 0; start >= 0; start = text.indexOf("#", end)) {
    while ((verbatim[next]?.end ?? Infinity) <= start) next++;
    const around = verbatim[next];
    if (around && around.start <= start) {
      end = around.end;
      continue;
    }
    comment.lastIndex = start;
    comment.test(text);
    end = comment.lastIndex;
    visit({ start, end });
    if (pieces.push(text.slice(done, start), "C".repeat(end - start)) >= BATCH) code += pieces.splice(0).join("");
    done = end;
  }
  return code + pieces.join("") + text.slice(done);
}

function isPlainUtf8(file: string | Uint8Array, text: string): boolean {
  // Every other encoding, and a byte order mark, gives another length or a zero byte.
  if (typeof file === "string") return file.length === text.length;
  return new TextEncoder().encode(text).length === file.length && !file.includes(0);
}

/** The first place of each form is enough: one line can hold a million. */
function checkField(code: string, entry: { field: Field; key: Span; value: Span }, refuse: Refuse): void {
  const { field, key, value } = entry;
  const told = new Set<Form>();
  const look = (form: Form, { start, end }: Span, pattern: RegExp, fix?: (found: string) => string): void => {
    const found = told.has(form) ? undefined : code.slice(start, end).matchAll(pattern).next().value;
    if (!found) return;
    told.add(form);
    refuse(form, { start: start + found.index, end: start + found.index + found[0].length }, fix?.(found[0]));
  };
  const upper = (found: string): string => found.toUpperCase();
  const nothing = (): string => "";

  let [lineStart, lineEnd] = [key.start, value.end];
  while (/[^\r\n]/.test(code.charAt(lineStart - 1))) lineStart--;
  while (/[^\r\n]/.test(code.charAt(lineEnd))) lineEnd++;
  const rest = { start: value.end, end: lineEnd };

  look("case", key, /^.*[a-z].*$/g, upper);
  look("space", { start: lineStart, end: value.start }, SPACE, nothing);
  look("separator", rest, /[;_]/g, nothing);
  if (field === "MUSIC_PATH") {
    const written = code.slice(value.start, value.end);
    if (/^["'“‘«]/.test(written)) refuse("quotes", value);
    else if (ROUNDABOUT_PATH.test(written)) refuse("music-path", value);
  } else {
    if (field === "PATH") look("case", value, /^.*[a-z].*$/g, upper);
    look("line-break", value, /(?=[\r\n])/g);
    look("space", value, SPACE, nothing);
    look("number", value, /\+[\d.]+|(?<![\d.])[\d.]+e[+-]?\d+/gi);
    // It does read a "_" that ends a wave, and a ";" that ends them all.
    look("separator", value, /;(?=\])|(?<=[\];])_/g, nothing);
  }
  // The space before a comment goes with the comment.
  if (!code.slice(rest.start, rest.end).includes("C")) look("space", rest, SPACE, nothing);
}
