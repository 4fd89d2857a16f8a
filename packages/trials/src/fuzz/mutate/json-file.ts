import { chance, pick, type Random } from "@gridcade/random";
import { mutateBytes } from "./bytes.js";
import { mutateJson } from "./json.js";
import { mutateText } from "./text.js";

/** A JSON file's bytes, damaged mostly in its values, and sometimes in its text, its depth or its encoding. */
export function mutateJsonFile(random: Random, value: unknown, words: readonly string[] = []): Uint8Array {
  if (chance(random, 0.8)) return Buffer.from(JSON.stringify(mutateJson(random, value, { words })));
  const text = JSON.stringify(value);
  const deepen = (): string => {
    const at = pick(random, [0, ...[...text.matchAll(/\{"/g)].map(({ index }) => index)]) + 1;
    const [open, close] = pick(random, [["[", "]"] as const, ['{"a":', "}"] as const]);
    const depth = pick(random, [20, 600, 20_000]);
    return `${text.slice(0, at)}"deep":${open.repeat(depth)}0${close.repeat(depth)},${text.slice(at)}`;
  };
  return pick(random, [
    () => Buffer.from(mutateText(random, text, words)),
    () => Buffer.from(mutateText(random, text, words)),
    () => Buffer.from(deepen()),
    () => mutateBytes(random, Buffer.from(text)),
    () => mutateBytes(random, Buffer.from(`\ufeff${text}`, "utf16le")),
  ])();
}

/** The keys and the short texts of a value: the words of its format. */
export function wordsOf(value: unknown): string[] {
  return [...new Set([...JSON.stringify(value).matchAll(/"([\w.$/-]{1,24})"/g)].map(([, word]) => word as string))];
}
