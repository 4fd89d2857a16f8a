import type { SideFileKind } from "../reading/reading.js";
import { Refusal } from "../reading/refusal.js";
import { kindOf, parseDocument } from "./parse.js";

function sideFileKind(kind: string, signature: RegExp): SideFileKind {
  const name = `a Tiled ${kind}`;
  return {
    name,
    signature,
    parse(text, path) {
      const document = parseDocument(text, path);
      if (kindOf(document) !== kind) throw new Refusal("wrong-file", `it is not ${name}`);
      return document;
    },
  };
}

export const TILESET_FILE = sideFileKind("tileset", /<tileset\b|"(?:tilewidth|tilecount|imagewidth)"/);
export const TEMPLATE_FILE = sideFileKind(
  "template",
  /<template\b[^<]{0,200}<(?:tileset|object|!--)|"object"\s*:\s*\{/,
);
