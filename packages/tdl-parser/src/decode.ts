import { decodeText } from "@gridcade/text-codec";

/**
 * The text that `parseTdl` reads, and that its lines and columns refer to: UTF-8, UTF-16 or Windows-1252, without
 * the byte order mark.
 */
export function decodeTdl(source: string | Uint8Array): string {
  return typeof source === "string" ? source.replace(/^\ufeff/, "") : decodeText(source).text;
}
