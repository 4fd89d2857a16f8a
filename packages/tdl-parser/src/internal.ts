// For this repository's editor, games and command. It is not published, so it may change.

export { editTdl } from "./edit/edit.js";
export type { TextChange } from "./edit/rewriter.js";
export { encodeTdl, fitsWindows1252 } from "./encode.js";
export { DEFAULT_MUSIC_PATH, MAX_SOURCE_BYTES, RANGES } from "./level.js";
export { type Outline, outlineTdl } from "./outline.js";
