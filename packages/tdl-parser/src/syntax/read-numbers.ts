import type { IToken } from "chevrotain";
import { type Field, type Level, RANGES } from "../level.js";
import type { Draft } from "./draft.js";
import { excerpt, spanOf, write } from "./span.js";

type RangedField = keyof typeof RANGES;

const SIDES = ["top", "bottom", "left", "right"] as const;
const CHOICES: Partial<Record<Field, string>> = {
  WATER: "0 (no water) or 1 (water)",
  PLANTS: "0 (none), 1 (bushes and flowers) or 2 (trees too)",
};
const GROUPED_THOUSANDS = /^\d{1,3}(?:[ ,.]\d{3})+$/;

const MOST_NUMERALS_KEPT = 16;

/** The numbers written in one value. Of too many, the first few and the last are enough to word the error. */
export class Numerals {
  readonly kept: IToken[];
  count = 1;

  constructor(first: IToken) {
    this.kept = [first];
  }

  add(numeral: IToken): void {
    this.kept[Math.min(this.count++, MOST_NUMERALS_KEPT)] = numeral;
  }
}

/** The token's value if it is written as a whole number; otherwise an error that calls it `what`. */
export function readWhole(draft: Draft, token: IToken, what: string): number | undefined {
  // Adding 0 turns "-0" into 0.
  const value = Number(token.image) + 0;
  if (/^[+-]?\d+$/.test(token.image)) return value;
  const advice = write(Number.isSafeInteger(value) ? String(value) : undefined);
  draft.error(spanOf(token), "not-whole", `${what} is a whole number, not ${excerpt(token.image)}`, advice);
  return undefined;
}

function allowed(field: RangedField): string {
  return CHOICES[field] ?? `from ${RANGES[field].min} to ${RANGES[field].max}`;
}

function readInRange(draft: Draft, token: IToken, field: RangedField, what: string): number | undefined {
  const value = readWhole(draft, token, what);
  if (value === undefined || (value >= RANGES[field].min && value <= RANGES[field].max)) return value;
  draft.error(spanOf(token), "out-of-range", `${what} must be ${allowed(field)}, not ${excerpt(token.image)}`);
  return undefined;
}

/** LIFE, MONEY, WATER or PLANTS. More than one numeral means that the number was split, as in "1,500". */
export function readInteger(draft: Draft, field: Field, { kept: numerals, count }: Numerals): void {
  const [first] = numerals;
  if (!first) return;
  const written = numerals.map((numeral) => numeral.image).join(" ");
  const span = spanOf(first, numerals.at(-1));
  if (count === numerals.length && GROUPED_THOUSANDS.test(written) && !CHOICES[field]) {
    draft.error(
      span,
      "thousands-separator",
      "a number takes no thousands separator",
      write(written.replace(/\D/g, "")),
    );
    return;
  }
  if (count > 1) {
    draft.error(span, "not-whole", `${field} is one whole number, ${allowed(field as RangedField)}`);
    return;
  }
  const value = readInRange(draft, first, field as RangedField, field);
  if (field === "LIFE") draft.values.life = value;
  else if (field === "MONEY") draft.values.money = value;
  else if (field === "WATER") draft.values.water = value === 1;
  else draft.values.plants = value as Level["plants"];
}

export function rejectWord(draft: Draft, field: Field, word: IToken): void {
  const yes = /^(?:yes|oui|true|vrai|on)$/i.test(word.image) && field === "WATER";
  const no = /^(?:no|non|false|faux|off|none|aucune?)$/i.test(word.image) && field in CHOICES;
  const message = `${field} must be a number, ${allowed(field as RangedField)}, not "${excerpt(word.image)}"`;
  draft.error(spanOf(word), "not-a-number", message, write(yes ? "1" : no ? "0" : undefined));
}

export function readPadding(draft: Draft, { kept: numerals, count }: Numerals): void {
  const [first] = numerals;
  if (first && count !== SIDES.length) {
    const message = `PADDING takes 4 numbers, not ${count}`;
    draft.error(spanOf(first, numerals.at(-1)), "padding-count", message, { hint: `give ${SIDES.join(",")}` });
    return;
  }
  const [top = 0, bottom = 0, left = 0, right = 0] = numerals.map((numeral, side) =>
    readInRange(draft, numeral, "PADDING", `the ${SIDES[side]} padding`),
  );
  draft.values.padding = { top, bottom, left, right };
}
