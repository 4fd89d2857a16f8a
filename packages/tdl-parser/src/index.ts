export type { Diagnostic } from "@gridcade/diagnostics";
export { decodeTdl, encodeTdl } from "./decode.js";
export { editTdl } from "./edit/edit.js";
export type { TextChange } from "./edit/rewriter.js";
export { type FormatOptions, formatTdl } from "./format.js";
export { type Board, layoutBoard, type Tile } from "./layout.js";
export {
  DEFAULT_MUSIC_PATH,
  type Direction,
  type Field,
  type Level,
  MAX_SOURCE_BYTES,
  type Padding,
  RANGES,
  type Segment,
  type Spawn,
} from "./level.js";
export { levelSchema } from "./level-schema.js";
export { type Outline, outlineTdl } from "./outline.js";
export { type LevelCheck, type LevelFinding, type ParseOptions, type ParseResult, parseTdl } from "./parse.js";
export type { Span } from "./syntax/span.js";
