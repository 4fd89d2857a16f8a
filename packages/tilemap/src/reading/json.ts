import { createScanner, type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import { MAX_CELLS, MAX_NODES } from "../limits.js";
import { checkCount, type Document } from "./document.js";
import { type Key, Place, placeAtOffset } from "./place.js";
import { Refusal } from "./refusal.js";

/** The paths that are looked for, as a tree. */
interface Wanted {
  offset?: number;
  readonly within: Map<Key, Wanted>;
}

function treeOf(paths: readonly (readonly Key[])[]): { root: Wanted; branches: Wanted[][] } {
  const root: Wanted = { within: new Map() };
  const branches = paths.map((path) => {
    const branch = [root];
    for (const key of path) {
      const { within } = branch.at(-1) as Wanted;
      if (!within.has(key)) within.set(key, { within: new Map() });
      branch.push(within.get(key) as Wanted);
    }
    return branch;
  });
  return { root, branches };
}

/** One pass over valid JSON, with no tree of the text. A member is found by its name. */
function offsetsIn(text: string, paths: readonly (readonly Key[])[]): number[] {
  const { root, branches } = treeOf(paths);
  const scanner = createScanner(text, true);
  const open: { readonly wanted?: Wanted; index?: number }[] = [];
  let [wanted, startsItem]: [Wanted | undefined, boolean] = [root, true];
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const [offset, around] = [scanner.getTokenOffset(), open.at(-1)];
    const sign = text[offset];
    if (sign === "}" || sign === "]") open.pop();
    else if (startsItem) {
      if (around)
        wanted = around.wanted?.within.get(around.index === undefined ? scanner.getTokenValue() : around.index++);
      if (wanted) wanted.offset = offset;
    }
    if (sign === "{" || sign === "[") open.push({ wanted, index: sign === "[" ? 0 : undefined });
    startsItem = sign === "{" || sign === "[" || sign === ",";
  }
  return branches.map((branch) => branch.findLast(({ offset }) => offset !== undefined)?.offset ?? 0);
}

/** Each engine words its own error in another way, and not all say where. */
function refuseSyntax(text: string, path: string): never {
  const onError = (error: ParseErrorCode, offset: number): never => {
    const words = printParseErrorCode(error).replace(/\B[A-Z]/g, " $&");
    const cause = offset === text.length ? "it is cut short" : words.toLowerCase();
    throw new Refusal("bad-syntax", `it is not valid JSON: ${cause}`, { place: placeAtOffset(path, text, offset) });
  };
  visit(text, { onError }, { disallowComments: true });
  throw new Refusal("bad-syntax", "it is not valid JSON", { place: placeAtOffset(path, text, 0) });
}

/** `text` starts with a brace. `path` leads from the map's folder to its file. */
export function parseJson(text: string, path: string): Document {
  for (const sign of "{[") checkCount(text, sign, MAX_NODES, "objects or lists");
  checkCount(text, ",", MAX_CELLS + 8 * MAX_NODES, "values");
  try {
    return {
      content: JSON.parse(text),
      place: new Place({ path, text, offsetsOf: (paths) => offsetsIn(text, paths) }),
    };
  } catch {
    return refuseSyntax(text, path);
  }
}
