// For this repository's games and command. It is not published, so it may change.
export { MAX_CELLS, MAX_DEPTH, MAX_FILE_BYTES, MAX_LAYERS, MAX_TILESETS } from "./limits.js";
