import { decodeText } from "@gridcade/text-codec";
import { MAX_FILE_BYTES } from "../limits.js";
import type { Place } from "./place.js";
import { Refusal } from "./refusal.js";

/** A parsed file. XML is put in the shape of Tiled's JSON. */
export interface Document {
  readonly content: Record<string, unknown>;
  /** The name of its root element, if it is XML. */
  readonly root?: string;
  /** The place of `content`. */
  readonly place: Place;
}

/** A file's text. `code` is that of the refusal if it has none. */
export function textOf(file: Uint8Array | string, code: string): string {
  if (file.length > MAX_FILE_BYTES) throw new Refusal("past-limit", "the file is larger than the limit of 128 MiB");
  const decoded = typeof file === "string" ? undefined : decodeText(file);
  if (decoded?.reading === "damaged")
    throw new Refusal(code, `the file is not valid ${decoded.encoding.toUpperCase()}`);
  const text = decoded?.text ?? String(file).replace(/^\ufeff/, "");
  if (!/\S/.test(text)) throw new Refusal(code, "the file is empty");
  return text;
}

/** Told by the first character, since files are renamed. */
export function syntaxOf(text: string): "xml" | "json" | undefined {
  const first = /\S/.exec(text)?.[0];
  return first === "<" ? "xml" : first === "{" ? "json" : undefined;
}

/** Refuses, before it is parsed, a text whose tree would fill the memory. */
export function checkCount(text: string, sign: string, limit: number, what: string): void {
  for (let at = text.indexOf(sign), count = 1; at >= 0; at = text.indexOf(sign, at + 1), count++) {
    if (count > limit) throw new Refusal("past-limit", `it holds more than the limit of ${limit} ${what}`);
  }
}
