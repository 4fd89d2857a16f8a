export type { ReadFile as ReadSideFile } from "@gridcade/tilemap";
export { MAX_FILE_BYTES as MAX_TILED_BYTES } from "@gridcade/tilemap/internal";
export { exportTiled, sheetNameFor, type TiledFormat } from "./export-tiled.js";
export { type Imported, importTiled } from "./import/import-tiled.js";
export { fingerprintOf } from "./origin.js";
