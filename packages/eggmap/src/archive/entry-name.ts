import { crc32 } from "@exodus/bytes/crc.js";
import { viewOf } from "../model.js";

/** Bytes 128 to 255 in ZIP's own code page, 437. It is no web encoding, so no `TextDecoder` has it. */
const CP437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/** UTF-8 is tried whatever the entry's flag says, since macOS and Linux write it without. */
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => CP437[byte - 128] ?? String.fromCharCode(byte)).join("");
  }
}

/**
 * An archiver that writes another code page adds a `unicodePath` field: a version, the checksum of the `plain` name
 * that it stands for, and the name in UTF-8.
 */
export function entryName(plain: Uint8Array, unicodePath?: Uint8Array): string {
  const isCurrent =
    unicodePath &&
    unicodePath.length > 5 &&
    unicodePath[0] === 1 &&
    viewOf(unicodePath).getUint32(1, true) === crc32(Uint8Array.from(plain));
  return decode(isCurrent ? unicodePath.subarray(5) : plain);
}
