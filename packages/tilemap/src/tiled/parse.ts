import { parseXml, type XmlElement, XmlError } from "@rgrove/parse-xml";
import { MAX_NODES } from "../limits.js";
import { checkCount, type Document, syntaxOf } from "../reading/document.js";
import { parseJson } from "../reading/json.js";
import { type Key, Place, placeAtOffset } from "../reading/place.js";
import { Refusal } from "../reading/refusal.js";
import { fromXml, type Starts } from "./from-xml.js";

const CELL = /<tile(?:\s+gid\s*=\s*["'](\d+)["'])?\s*(?:\/>|><\/tile>)/g;

/** A map can have millions of `<tile gid="7"/>`, which as nodes would fill the memory. */
function cellsAsCsv(text: string): string {
  const pieces: string[] = [];
  for (let start = 0; start < text.length; ) {
    const next = text.indexOf("<tile", start + 100_000);
    const end = next < 0 ? text.length : next;
    pieces.push(text.slice(start, end).replace(CELL, "0$1,"));
    start = end;
  }
  return pieces.join("");
}

function offsetOf(content: unknown, starts: Starts, keys: readonly Key[]): number {
  let [value, offset] = [content, starts.get(content) ?? 0];
  for (const key of keys) {
    value = Object(value)[key];
    offset = starts.get(value) ?? offset;
  }
  return offset;
}

function parseTiledXml(given: string, path: string): Document {
  const entity = given.indexOf("<!ENTITY");
  if (entity >= 0) {
    const message = "it declares XML entities, which Tiled never writes and which are not read";
    throw new Refusal("bad-syntax", message, { place: placeAtOffset(path, given, entity) });
  }
  // One character outside the basic plane would make the parser index every other. Both changes keep lines' numbers.
  const text = cellsAsCsv(given).replace(/[\ud800-\udbff][\udc00-\udfff]/g, (pair) => `&#${pair.codePointAt(0)};`);
  checkCount(text, "<", MAX_NODES, "tags");
  const lead = text.indexOf("<");
  try {
    const root = parseXml(text.slice(lead), { includeOffsets: true }).root as XmlElement;
    const starts: Starts = new Map();
    const content = fromXml(root, starts);
    const offsetsOf = (paths: readonly (readonly Key[])[]): number[] =>
      paths.map((keys) => lead + offsetOf(content, starts, keys));
    return { content, root: root.name, place: new Place({ path, text, offsetsOf }) };
  } catch (error) {
    if (error instanceof RangeError) throw new Refusal("past-limit", "its elements are nested too deep");
    if (!(error instanceof XmlError)) throw error;
    const [cause = ""] = error.message.split(" (line ");
    const place = placeAtOffset(path, text, lead + error.pos);
    throw new Refusal("bad-syntax", `it is not valid XML: ${cause.slice(0, 200)}`, { place });
  }
}

/** `text` is XML or JSON. `path` leads from the map's folder to its file. */
export function parseDocument(text: string, path: string): Document {
  return syntaxOf(text) === "xml" ? parseTiledXml(text, path) : parseJson(text, path);
}

/** What a file of Tiled's says that it is, such as "map". Early JSON did not say. */
export function kindOf({ root, content }: Document): unknown {
  return root ?? content.type ?? ("layers" in content ? "map" : "tilewidth" in content ? "tileset" : undefined);
}
