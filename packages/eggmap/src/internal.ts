// For this repository's editor, games and command. It is not published, so it may change.
export { BadStream, Inflater, WrongSize } from "./archive/inflate.js";
export { unzipFiles } from "./archive/unzip.js";
export { unwrap } from "./archive/wrapped-stream.js";
export { metaFault } from "./entries/meta.js";
export { sheetFault } from "./entries/sheet.js";
export { homeZ, MAX_ELEMENTS, MAX_FILE_BYTES, MAX_PORTABLE_SHEET_SIDE, MAX_SHEET_PIXELS, MAX_SIDE } from "./model.js";
export { sizeOfPng } from "./png/chunks.js";
export { sheetCapacity } from "./tiles.js";
