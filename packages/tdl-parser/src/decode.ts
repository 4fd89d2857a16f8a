// Bytes 0x80 to 0x9F of Windows-1252, which some Node versions decode as control characters.
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

/**
 * The text that `parseTdl` reads, and that its lines and columns refer to: UTF-8, UTF-16 or Windows-1252, without
 * the byte order mark.
 */
export function decodeTdl(source: string | Uint8Array): string {
  if (typeof source === "string") return source.replace(/^\ufeff/, "");
  return decode(source).text;
}

/**
 * The bytes of `text` in the encoding of the file `like`, with a byte order mark if that has one. Text that would not
 * read back the same in that encoding is written as UTF-8.
 */
export function encodeTdl(text: string, like: Uint8Array): Uint8Array {
  const { encoding, marked } = decode(like);
  const whole = marked ? `\ufeff${text}` : text;
  if (encoding === "utf-8") return new TextEncoder().encode(whole);
  const narrow = encoding === "windows-1252";
  const bytes = new Uint8Array(whole.length * (narrow ? 1 : 2));
  const view = new DataView(bytes.buffer);
  for (let at = 0; at < whole.length; at++) {
    const unit = whole.charCodeAt(at);
    if (narrow) bytes[at] = unit < 0x100 ? unit : 0x80 + WINDOWS_1252.indexOf(whole.charAt(at));
    else view.setUint16(2 * at, unit, encoding === "utf-16le");
  }
  return decodeTdl(bytes) === text ? bytes : new TextEncoder().encode(whole);
}

interface Decoded {
  readonly text: string;
  readonly encoding: "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";
  readonly marked: boolean;
}

function decode(bytes: Uint8Array): Decoded {
  const [first, second, third] = bytes;
  const as = (encoding: Decoded["encoding"], marked: boolean, fatal = false): Decoded => ({
    text: new TextDecoder(encoding, { fatal }).decode(bytes),
    encoding,
    marked,
  });
  if (first === 0xff && second === 0xfe) return as("utf-16le", true);
  if (first === 0xfe && second === 0xff) return as("utf-16be", true);
  if (first === 0xef && second === 0xbb && third === 0xbf) return as("utf-8", true);
  // A level starts with a Latin letter or a "#", so a zero byte gives UTF-16 away even with no mark.
  if (first && second === 0) return as("utf-16le", false);
  if (first === 0 && second) return as("utf-16be", false);
  try {
    return as("utf-8", false, true);
  } catch {
    const { text, ...rest } = as("windows-1252", false);
    return {
      ...rest,
      text: text.replace(/[\u0080-\u009f]/g, (found) => WINDOWS_1252.charAt(found.charCodeAt(0) - 0x80)),
    };
  }
}
