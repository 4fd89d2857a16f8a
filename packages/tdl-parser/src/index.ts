export type { Diagnostic, Severities } from "@gridcade/diagnostics";
export { decodeTdl } from "./decode.js";
export { type FormatOptions, formatTdl } from "./format.js";
export { type Board, layoutBoard, type Tile } from "./layout.js";
export type { Direction, Field, Level, NewLevel, Padding, Segment, Spawn } from "./level.js";
export { levelSchema } from "./level-schema.js";
export { type LevelCheck, type LevelFinding, type ParseOptions, type ParseResult, parseTdl } from "./parse.js";
export type { Span } from "./syntax/span.js";
