export { type FileResult, readTileMapFile } from "./read-tile-map-file.js";
