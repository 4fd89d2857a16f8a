/** Of a map or of any one side file. */
export const MAX_TILED_BYTES = 128 * 1024 * 1024;
export const MAX_SIDE_FILE_BYTES = 2 * MAX_TILED_BYTES;
/** XML elements, or JSON objects and arrays. A layer's cells are not counted. */
export const MAX_NODES = 1_000_000;
export const MAX_DEPTH = 64;
export const MAX_LAYERS = 1000;
export const MAX_TILESETS = 1000;
/** Over all layers. */
export const MAX_CELLS = 32_000_000;
export const MAX_TILE_SIDE = 1024;
/** With more tiles than this in its tilesets, a map keeps only those that it needs. */
export const MAX_SPARE_TILES = 512;
/** The same once a cell for each of those tiles, and for each element that it needs, comes to this many pixels. */
export const SPARE_PIXELS_CUTOFF = 2 ** 24;
export const TOP_Z = 10;
