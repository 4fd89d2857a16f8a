import type { Diagnostic } from "@gridcade/diagnostics";
import { decodeText } from "@gridcade/text-codec";

export interface SureText {
  /** With a fault, U+FFFD stands for the bytes that could not be read. */
  readonly text: string;
  readonly fault?: Diagnostic;
}

const UNREAD = "\ufffd";
const LINE_BREAK = /\r\n?|\n/;
const RETYPE = "type this character again in an editor, and save the file as UTF-8";
const NAME_IT = "name the encoding, such as --encoding windows-1252; add --stdout to see the result first";

/** A file's text with no guess: as the Unicode that it is, or else in the `encoding` that the user named. */
export function sureText(bytes: Uint8Array, encoding?: string): SureText {
  const unicode = decodeText(bytes, "utf-8");
  const { text, reading } = unicode;
  if (reading === "sure") return { text };
  if (reading === "damaged") return refuse(text, `the file is marked as ${unicode.encoding}, but this is not`, RETYPE);
  // A code page would garble the part that is UTF-8.
  const mixed = text.split(LINE_BREAK).findIndex(looksLikeUtf8) + 1;
  if (mixed > 0)
    return refuse(text, `the file mixes encodings: text on line ${mixed} is UTF-8, but this is not`, RETYPE);
  if (!encoding) return refuse(text, "this is not UTF-8, and the file does not say which encoding it is in", NAME_IT);
  const named = decodeText(bytes, encoding).text;
  return named.includes(UNREAD) ? refuse(named, `this is not ${encoding}`, "name another encoding") : { text: named };
}

/** Some bytes of a code page make a UTF-8 character by chance, but seldom half of them. */
function looksLikeUtf8(line: string): boolean {
  const foreign = line.replace(/[\0-\x7f]+/g, "");
  return foreign !== "" && 2 * foreign.replaceAll(UNREAD, "").length >= foreign.length;
}

function refuse(text: string, message: string, hint: string): SureText {
  const before = text.slice(0, text.indexOf(UNREAD)).split(LINE_BREAK);
  const [line, column] = [before.length, (before.at(-1) as string).length + 1];
  const place = { line, column, endLine: line, endColumn: column + 1 };
  return { text, fault: { severity: "error", code: "unknown-encoding", message, hint, ...place } };
}
