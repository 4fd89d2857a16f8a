import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { windows1252fromString } from "@exodus/bytes/single-byte.js";
import { utf16fromStringLoose } from "@exodus/bytes/utf16.js";
import { decodeText } from "@gridcade/text-codec";

/**
 * The bytes of `text` in the encoding that the file `like` is read in, with a byte order mark if that has one.
 * Windows-1252 has a character for each byte, so a file in another code page gets its own bytes back.
 *
 * @throws TypeError if that is Windows-1252, and the text does not fit it.
 */
export function encodeTdl(text: string, like: Uint8Array): Uint8Array {
  const { encoding } = decodeText(like);
  if (encoding === "windows-1252") return windows1252fromString(text);
  // With no mark, UTF-16 is known only by an ASCII character at its start.
  const marked = getBOMEncoding(like) || (encoding !== "utf-8" && /^[^\0-\x7f]/.test(text));
  const whole = marked ? `\ufeff${text}` : text;
  if (encoding === "utf-8") return new TextEncoder().encode(whole);
  return utf16fromStringLoose(whole, encoding === "utf-16le" ? "uint8-le" : "uint8-be") as Uint8Array;
}

export function fitsWindows1252(text: string): boolean {
  try {
    windows1252fromString(text);
    return true;
  } catch {
    return false;
  }
}
