import { decodeText } from "@gridcade/text-codec";
import { parseXml, type XmlElement, XmlError } from "@rgrove/parse-xml";
import { quoted, Refusal } from "../findings.js";
import { MAX_CELLS, MAX_NODES, MAX_TILED_BYTES } from "../limits.js";
import { fromXml } from "./from-xml.js";

function checkCount(text: string, sign: string, limit: number, what: string): void {
  for (let at = text.indexOf(sign), count = 1; at >= 0; at = text.indexOf(sign, at + 1), count++) {
    if (count > limit) throw new Refusal("past-limit", `it holds more than the limit of ${limit} ${what}`);
  }
}

/** A map can have millions of `<tile gid="7"/>`, which as nodes would fill the memory. Lines keep their numbers. */
function cellsAsCsv(text: string): string {
  const pieces: string[] = [];
  for (let start = 0; start < text.length; ) {
    const next = text.indexOf("<tile", start + 100_000);
    const end = next < 0 ? text.length : next;
    pieces.push(text.slice(start, end).replace(/<tile(?:\s+gid\s*=\s*["'](\d+)["'])?\s*(?:\/>|><\/tile>)/g, "0$1,"));
    start = end;
  }
  return pieces.join("");
}

function readXml(text: string): { kind: unknown; content: unknown } {
  if (text.includes("<!ENTITY"))
    throw new Refusal("bad-syntax", "it declares XML entities, which Tiled never writes and which are not read");
  // One character outside the basic plane would make the parser index every other.
  const plain = cellsAsCsv(text).replace(/[\ud800-\udbff][\udc00-\udfff]/g, (pair) => `&#${pair.codePointAt(0)};`);
  checkCount(plain, "<", MAX_NODES, "tags");
  try {
    const root = parseXml(plain.trimStart()).root as XmlElement;
    return { kind: root.name, content: fromXml(root) };
  } catch (error) {
    if (error instanceof RangeError) throw new Refusal("past-limit", "its elements are nested too deep");
    if (!(error instanceof XmlError)) throw error;
    const [cause = ""] = error.message.split(" (line ");
    const { line, column } = error;
    throw new Refusal("bad-syntax", `it is not valid XML: ${cause.slice(0, 200)}`, { line, column });
  }
}

function readJson(text: string): { kind: unknown; content: unknown } {
  for (const sign of "{[") checkCount(text, sign, MAX_NODES, "objects or lists");
  checkCount(text, ",", MAX_CELLS + 8 * MAX_NODES, "values");
  try {
    const content = JSON.parse(text);
    const guess = "layers" in content ? "map" : "tilewidth" in content ? "tileset" : undefined;
    return { kind: content.type ?? guess, content };
  } catch (error) {
    const { message } = error as Error;
    const offset = /end of JSON/.test(message) ? text.length : Number(/position (\d+)/.exec(message)?.[1] ?? -1);
    const before = text.slice(0, offset);
    const place = offset < 0 ? {} : { line: before.split("\n").length, column: offset - before.lastIndexOf("\n") };
    throw new Refusal("bad-syntax", `it is not valid JSON: ${message}`, place);
  }
}

/** A file of either format, told apart by its content, in the shape of Tiled's JSON. */
export function parseTiled(bytes: Uint8Array, wanted: "map" | "tileset"): unknown {
  if (bytes.length > MAX_TILED_BYTES) throw new Refusal("past-limit", "the file is larger than the limit of 128 MiB");
  const { text, encoding, reading } = decodeText(bytes);
  if (reading === "damaged") throw new Refusal("not-tiled", `the file is not valid ${encoding.toUpperCase()}`);
  const first = /\S/.exec(text)?.[0];
  if (!first) throw new Refusal("not-tiled", "the file is empty");
  const read = first === "<" ? readXml(text) : first === "{" ? readJson(text) : undefined;
  if (read?.kind === wanted) return read.content;
  const found = !read
    ? "it is neither XML nor JSON"
    : read.kind
      ? `it holds a ${quoted(read.kind)}`
      : "it is other JSON";
  throw new Refusal("not-tiled", `the file is not a Tiled ${wanted}: ${found}`);
}
