// This entry is the page's own decoder in a browser, and the library's in Node, whose own gets Windows-1252 wrong.
import { getBOMEncoding, legacyHookDecode, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";

export interface DecodedText {
  /** Without the byte order mark. */
  readonly text: string;
  readonly encoding: string;
  /**
   * - `sure`: valid UTF-8 or UTF-16.
   * - `guessed`: not that, so it was read in the fallback encoding, and may be garbled.
   * - `damaged`: it says that it is Unicode, and U+FFFD stands for the bytes that are not.
   */
  readonly reading: "sure" | "guessed" | "damaged";
}

/** Reads a text file, and says how far the text can be trusted. */
export function decodeText(bytes: Uint8Array, fallback = "windows-1252"): DecodedText {
  // Each format starts with an ASCII character, so a zero byte gives UTF-16 away even with no mark.
  const [first, second] = bytes;
  const declared =
    getBOMEncoding(bytes) ?? (first && second === 0 ? "utf-16le" : first === 0 && second ? "utf-16be" : undefined);
  try {
    const encoding = declared ?? "utf-8";
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), encoding, reading: "sure" };
  } catch {
    const encoding = declared ?? fallback;
    return { text: legacyHookDecode(bytes, encoding), encoding, reading: declared ? "damaged" : "guessed" };
  }
}

/** The Encoding Standard's name for a label such as `cp1251`; nothing if it has no decoder by that label. */
export function encodingNamed(label: string): string | undefined {
  const name = normalizeEncoding(label);
  return name && name !== "replacement" ? name : undefined;
}
