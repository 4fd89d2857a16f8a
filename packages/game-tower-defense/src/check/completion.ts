import type { Field, Span } from "@gridcade/tdl-parser";
import { outlineTdl } from "@gridcade/tdl-parser/internal";
import { MONSTER_KINDS, type MonsterKind, NUMBERS } from "../rules/numbers.js";
import { en, type LevelWords } from "./words/en.js";

interface Completion {
  /** What is shown, and matched against what has been typed. */
  readonly label: string;
  readonly text: string;
  readonly detail?: string;
  readonly monster?: MonsterKind;
}

/** An option's text takes the place of the span. They are not filtered by what it holds. */
export interface Completions extends Span {
  readonly options: readonly Completion[];
}

interface CompletionOptions {
  /** The paths that MUSIC_PATH may name. */
  readonly tracks?: readonly string[];
  readonly words?: LevelWords;
}

/** What may be written at `offset`: a field that the text lacks, a direction, a monster, a track or a setting. */
export function completionsAt(
  text: string,
  offset: number,
  { tracks = [], words = en }: CompletionOptions = {},
): Completions | undefined {
  const { fields, comments } = outlineTdl(text);
  if (comments.some(({ start, end }) => start < offset && offset <= end)) return undefined;
  const head = text.slice(0, offset);
  const lineStart = Math.max(head.lastIndexOf("\n"), head.lastIndexOf("\r")) + 1;
  const [before, after] = [head.slice(lineStart), text.slice(offset)];
  /** Each pattern matches the part of the word that is on its side of the offset. */
  const offer = (left: RegExp, right: RegExp, options: Completion[]): Completions | undefined => {
    const typed = left.exec(before.slice(-300))?.[0];
    if (typed === undefined || options.length === 0) return undefined;
    return { start: offset - typed.length, end: offset + (right.exec(after)?.[0].length ?? 0), options };
  };

  if (/^\s*(?:[a-z][a-z_]*)?$/i.test(before)) {
    const given = fields.filter(({ key }) => key.end < offset || key.start > offset).map(({ field }) => field);
    const equals = /^\w*[ \t]*=/.test(after) ? "" : "=";
    const lacking = (Object.keys(words.fields) as Field[]).filter((field) => !given.includes(field));
    const options = lacking.map((field) => ({ label: field, text: field + equals, detail: words.fields[field] }));
    return offer(/\w*$/, /^\w*/, options);
  }

  const entry = fields.findLast(({ key }) => key.end < offset);
  if (!entry || (entry.field !== "WAVES" && entry.key.start < lineStart)) return undefined;
  switch (entry.field) {
    case "PATH": {
      const options = Object.entries(words.directions).map(([label, detail]) => ({ label, text: label, detail }));
      return offer(/(?<=\d ?)$/, /^[a-z]?/i, options);
    }
    case "WAVES": {
      const delay = /^[\p{L}\d]*\s*,/u.test(after) ? "" : /^[\p{L}\d]*\s*\)/u.test(after) ? ",1" : ",1)";
      const options = MONSTER_KINDS.map((monster, index) => ({
        label: `${index + 1} ${words.monsters[monster]}`,
        text: `${index + 1}${delay}`,
        detail: words.monster(NUMBERS.monsters[monster]),
        monster,
      }));
      return offer(/(?<=\( *)[\p{L}\d]*$/u, /^[\p{L}\d]*/u, options);
    }
    case "MUSIC_PATH": {
      const options = tracks.map((track) => ({ label: track, text: track.includes("#") ? `"${track}"` : track }));
      return offer(/(?<==\s*)(?!\s)[^=]*$/, /^[^\s#]*/, options);
    }
    case "WATER":
    case "PLANTS": {
      const meanings = entry.field === "WATER" ? words.water : words.plants;
      const options = meanings.map((detail, value) => ({ label: `${value}`, text: `${value}`, detail }));
      return offer(/(?<==\s*)\d*$/, /^\d*/, options);
    }
    default:
      return undefined;
  }
}
