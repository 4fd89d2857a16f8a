export type { Diagnostic } from "@gridcade/diagnostics";
export { type DecodeResult, decodeEggMap, decodeEggMapAsync } from "./decode.js";
export { addElements, createEggMap, elementAt, findPlayer, type NewElement, resizeEggMap, setCell } from "./edit.js";
export { encodeEggMap } from "./encode.js";
export type { Meta, Passage } from "./meta.js";
export { type EditorView, type EggMap, ELEMENT_TYPES, type Element, type ElementType } from "./model.js";
export { readTiles } from "./tiles.js";
