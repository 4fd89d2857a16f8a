import type { IToken } from "chevrotain";
import { FIELDS, type Field, MAX_FIELDS } from "../level.js";
import type { Draft, Entry } from "./draft.js";
import { excerpt, type Span, spanOf, write } from "./span.js";

const MAX_TITLE_LINES = 20;

// Names that people reach for, the original game's French included.
const SYNONYMS: Record<Field, readonly string[]> = {
  MUSIC_PATH: ["MUSIC", "MUSIQUE"],
  LIFE: ["LIVES", "LIFES", "VIE", "VIES"],
  MONEY: ["GOLD", "ARGENT"],
  PATH: ["CHEMIN"],
  PADDING: ["MARGIN", "MARGE"],
  WATER: ["EAU"],
  WAVES: ["VAGUE", "VAGUES"],
  PLANTS: ["VEGETATION", "VÉGÉTATION"],
};

export function readKey(draft: Draft, token: IToken): Entry {
  const field = token.tokenType.name as Field;
  const key = spanOf(token);
  if (draft.entries.length === MAX_FIELDS)
    draft.giveUp(key, "too-many-fields", `the file passes the limit of ${MAX_FIELDS} fields here`);
  if (draft.entries.findLast((entry) => entry.field === field)) {
    draft.warn(key, "repeated-field", `${field} is given more than once, and the last one wins`, {
      hint: "remove the earlier one",
    });
  }
  const entry = { field, key, valueStart: key.end, end: key.end };
  draft.entries.push(entry);
  draft.attempted.add(field);
  draft.inBody = true;
  return entry;
}

export function readUnknownKey(draft: Draft, name: string, span: Span): void {
  const meant = closestField(name);
  if (meant) draft.attempted.add(meant);
  draft.inBody = true;
  const advice = meant ? write(meant) : { hint: `the fields are ${FIELDS.join(", ")}` };
  draft.error(span, "unknown-field", `there is no field called ${excerpt(name)}`, advice);
}

/** A line that holds no field: a title before the first field, a mistake after it. */
export function readStrayLine(draft: Draft, token: IToken): void {
  const start = token.startOffset;
  const text = token.image.trimEnd();
  const span = { start, end: start + text.length };
  const asComment = { hint: "start the line with # to make it a comment", fix: `# ${text}` };
  // "PLANT: 1" holds two slips, and must not pass for a title.
  const name = /^\w+(?=\s*:\s*(?:[\d[]|music[/\\])|\s+(?:[012]$|\d+,\d|music[/\\]))/i.exec(text)?.[0];
  const meant = name && closestField(name);
  // "Wave 1" is a likely title, and a level that lacks WAVES fails in any case.
  if (name && meant && (meant !== "WAVES" || text.includes(":"))) {
    readUnknownKey(draft, name, { start, end: start + name.length });
  } else if (draft.entries.at(-1)?.field === "PATH" && /^\d+\s*[UDLR]/i.test(text)) {
    draft.error(span, "stray-text", "PATH cannot go on over a second line", {
      hint: "join this line to the one before",
    });
  } else if (draft.inBody || draft.titles.length >= MAX_TITLE_LINES) {
    draft.error(span, "stray-text", "this line is not a field, written KEY=VALUE", asComment);
  } else {
    draft.titles.push(span);
    draft.warn(span, "title-line", "this line is taken for a title and ignored", asComment);
  }
}

function closestField(name: string): Field | undefined {
  const typed = name.toUpperCase();
  const within = (edits: number): Field | undefined =>
    FIELDS.find((field) => edits < field.length / 2 && withinEdits(typed, field, edits));
  return FIELDS.find((field) => SYNONYMS[field].includes(typed)) ?? within(1) ?? within(2);
}

/** Whether so many letters added, dropped, changed or swapped turn `a` into `b`. */
function withinEdits(a: string, b: string, edits: number): boolean {
  if (Math.abs(a.length - b.length) > edits) return false;
  if (a === b) return true;
  let same = 0;
  while (a[same] === b[same]) same++;
  const rest = (fromA: number, fromB: number): boolean =>
    withinEdits(a.slice(same + fromA), b.slice(same + fromB), edits - 1);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (swapped && rest(2, 2));
}
