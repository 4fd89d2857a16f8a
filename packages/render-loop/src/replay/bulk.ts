import { DEEPEST } from "./replay.js";

/** Enough for three hours at 60 ticks a second, with another command on every tick. */
export const MOST_VALUES = 6_000_000;
const QUOTE = 0x22;
const COMMA = 0x2c;
const OPEN = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE = 0x5d;
/** All that tells `{` from `[`, and `}` from `]`. */
const CURLY = 0x20;

/**
 * Which limit a JSON text passes, if any. It is measured unparsed: parsed, `[[],[],…]` takes twenty times its length,
 * and deep nesting overflows the stack of whatever copies or hashes it.
 */
export function excessOf(text: string): string | undefined {
  let depth = 0;
  let values = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      while (++at < text.length && text.charCodeAt(at) !== QUOTE) if (text.charCodeAt(at) === BACKSLASH) at++;
    } else if (code === COMMA) values++;
    else if ((code & ~CURLY) === CLOSE) depth--;
    else if ((code & ~CURLY) === OPEN) {
      values++;
      if (++depth > DEEPEST) return `is nested deeper than the limit of ${DEEPEST}`;
    }
    if (values > MOST_VALUES) return `holds more than the limit of ${MOST_VALUES} values`;
  }
  return undefined;
}

/**
 * How many values a hash of this data visits. An object that is held in two places counts twice, so a few lines can
 * stand for more than any machine could hash; and a cycle has no end.
 */
export function valuesIn(data: unknown, counts = new Map<object, number>()): number {
  if (typeof data !== "object" || data === null) return 1;
  let count = counts.get(data);
  if (count !== undefined) return count;
  counts.set(data, Number.POSITIVE_INFINITY);
  count = 1;
  for (const item of Symbol.iterator in data ? (data as Iterable<unknown>) : Object.values(data))
    count += valuesIn(item, counts);
  counts.set(data, count);
  return count;
}
