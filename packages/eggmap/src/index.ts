export type { Diagnostic } from "@gridcade/diagnostics";
export { decodeEggMap, decodeEggMapAsync } from "./decode.js";
export { addElements, createEggMap, elementAt, findPlayer, type NewElement, resizeEggMap, setCell } from "./edit.js";
export { encodeEggMap } from "./encode.js";
export { type Meta, metaFault, type Passage } from "./entries/meta.js";
export { sheetFault } from "./entries/sheet.js";
export {
  type EggMap,
  ELEMENT_TYPES,
  type Element,
  type ElementType,
  homeZ,
  MAX_ELEMENTS,
  MAX_FILE_BYTES,
  MAX_SHEET_PIXELS,
  MAX_SIDE,
} from "./model.js";
export { readTiles } from "./tiles.js";
