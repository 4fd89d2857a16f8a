import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { windows1252fromString } from "@exodus/bytes/single-byte.js";
import { utf16fromStringLoose } from "@exodus/bytes/utf16.js";
import { decodeText } from "@gridcade/text-codec";

/**
 * The bytes of `text` in the encoding of the file `like`, with a byte order mark if that has one. Text that would not
 * read back the same in that encoding is written as UTF-8.
 */
export function encodeTdl(text: string, like: Uint8Array): Uint8Array {
  const { encoding } = decodeText(like);
  const whole = getBOMEncoding(like) ? `\ufeff${text}` : text;
  try {
    const bytes =
      encoding === "windows-1252"
        ? windows1252fromString(whole)
        : (utf16fromStringLoose(whole, encoding === "utf-16le" ? "uint8-le" : "uint8-be") as Uint8Array);
    if (encoding !== "utf-8" && decodeText(bytes).text === text) return bytes;
  } catch {
    // Windows-1252 lacks one of its characters.
  }
  return new TextEncoder().encode(whole);
}
