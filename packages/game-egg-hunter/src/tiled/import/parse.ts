import { kindOf, parseDocument, quoted, syntaxOf, textOf } from "@gridcade/tilemap/internal";
import { Refusal } from "../findings.js";

/** A file of either format, told apart by its content, in the shape of Tiled's JSON. */
export function parseTiled(bytes: Uint8Array, wanted: "map" | "tileset"): unknown {
  const text = textOf(bytes, "not-tiled");
  const parsed = syntaxOf(text) && parseDocument(text, "");
  const kind = parsed && kindOf(parsed);
  if (parsed && kind === wanted) return parsed.content;
  const found = !parsed ? "it is neither XML nor JSON" : kind ? `it holds a ${quoted(kind)}` : "it is other JSON";
  throw new Refusal("not-tiled", `the file is not a Tiled ${wanted}: ${found}`);
}
