import { chance, nextInt, pick, type Random } from "@gridcade/random";
import { mutateNumber } from "./numbers.js";
import { inRounds } from "./rounds.js";

/** What a reader may take for something other than text. */
export const ODD_TEXTS: readonly string[] = [
  ...["", " ", "\t", "\n", "\r", "\r\n", "\0", "\x1b[2J", "\u0085", "\u00a0", "\u2028", "\u202e", "\ufeff", "\ud800"],
  ...[
    "é",
    "İ",
    "🥚",
    "__proto__",
    "constructor",
    "toString",
    "length",
    "NaN",
    "Infinity",
    "null",
    "-",
    "0x10",
    "1e999",
  ],
  ...['"', "'", "\\", "/", "../", "%", "*", "**/", "$&", "<b>", "&amp;", "&#0;", ...",.:;=#_()[]{}<>"],
];

/** A damaged copy. `words` are the format's own, which chance would never spell. */
export function mutateText(random: Random, text: string, words: readonly string[] = []): string {
  return inRounds(random, text, (from) => changeOnce(random, from, words));
}

function changeOnce(random: Random, text: string, words: readonly string[]): string {
  const at = nextInt(random, 0, text.length);
  const end = at + nextInt(random, 1, pick(random, [1, 8, 64]));
  const word = (): string => pick(random, words.length > 0 && chance(random, 0.6) ? words : ODD_TEXTS);
  const splice = (to: number, put: string): string => text.slice(0, at) + put + text.slice(to);
  const next = (pattern: RegExp, change: (found: string) => string): string =>
    text.slice(0, at) + text.slice(at).replace(pattern, change);
  const number = (): string => next(/-?\d+(?:\.\d+)?/, (found) => String(mutateNumber(random, Number(found))));
  const elsewhere = nextInt(random, 0, text.length);
  return pick(random, [
    number,
    number,
    () => splice(at, word()),
    () => splice(end, word()),
    () => next(/[A-Za-z_]+/, word),
    () => next(/[A-Za-z]+/, (found) => (chance(random, 0.5) ? found.toUpperCase() : found.toLowerCase())),
    () => splice(chance(random, 0.8) ? end : text.length, ""),
    () => splice(at, text.slice(elsewhere, elsewhere + end - at)),
    () => splice(at, text.slice(at, end).repeat(chance(random, 0.95) ? nextInt(random, 1, 8) : 2000)),
    () => next(/\n.*/, (line) => line.repeat(pick(random, [0, 2]))),
  ])();
}
