// Bytes 0x80 to 0x9F of Windows-1252, which some Node versions decode as control characters.
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

/**
 * The text that `parseTdl` reads, and that its lines and columns refer to: UTF-8, UTF-16 or Windows-1252, without
 * the byte order mark.
 */
export function decodeTdl(source: string | Uint8Array): string {
  if (typeof source === "string") return source.replace(/^\ufeff/, "");
  const [first, second, third] = source;
  // A level starts with a Latin letter or a "#", so a zero byte gives UTF-16 away even with no mark.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le").decode(source);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be").decode(source);
  const marked = first === 0xef && second === 0xbb && third === 0xbf;
  try {
    return new TextDecoder("utf-8", { fatal: !marked }).decode(source);
  } catch {
    return new TextDecoder("windows-1252")
      .decode(source)
      .replace(/[\u0080-\u009f]/g, (found) => WINDOWS_1252.charAt(found.charCodeAt(0) - 0x80));
  }
}
