export { exportTiled, sheetNameFor, type TiledFormat } from "./export-tiled.js";
export type { ReadSideFile } from "./files/side-files.js";
export { type Imported, importTiled } from "./import/import-tiled.js";
export { MAX_TILED_BYTES } from "./limits.js";
export { fingerprintOf } from "./origin.js";
