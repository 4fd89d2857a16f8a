// For this repository's editor, games and command. It is not published, so it may change.
export { crc32 } from "./archive/crc.js";
export { metaFault } from "./entries/meta.js";
export { sheetFault } from "./entries/sheet.js";
export { homeZ, MAX_ELEMENTS, MAX_FILE_BYTES, MAX_SHEET_PIXELS, MAX_SIDE } from "./model.js";
