export const MAX_TILE_SIDE = 1024;
/** With more tiles than this in its tilesets, a map keeps only those that it needs. */
export const MAX_SPARE_TILES = 512;
/** The same once a cell for each of those tiles, and for each element that it needs, comes to this many pixels. */
export const SPARE_PIXELS_CUTOFF = 2 ** 24;
export const TOP_Z = 10;
