/** Of a map or of any one side file. */
export const MAX_FILE_BYTES = 128 * 1024 * 1024;
export const MAX_SIDE_FILE_BYTES = 2 * MAX_FILE_BYTES;
export const MAX_SIDE_FILES = 10_000;
/** XML elements, or JSON objects and arrays, in one file. A Tiled layer's cells are not counted. */
export const MAX_NODES = 1_000_000;
/** Of groups, and of properties within properties. */
export const MAX_DEPTH = 64;
/** In one map. */
export const MAX_LAYERS = 1000;
export const MAX_TILESETS = 1000;
/** Of one Tiled map's grid, 4096 x 4096. Each of its layers is held whole, however little it stores. */
export const MAX_MAP_CELLS = 16_777_216;
/** Over all layers of all maps in a file; also of one LDtk level's grid. */
export const MAX_CELLS = 32_000_000;
/** Over all tilesets of a map, since each becomes a frame of an atlas. */
export const MAX_TILES = 1_000_000;
/** Objects, points, tiles' entries and property values in the result. What is inherited counts each time. */
export const MAX_ITEMS = 4_000_000;
/** An archiver starts a block every ten kilobytes or more, so it needs a tenth of this for the largest map. */
export const MAX_BLOCKS = 250_000;
/** Of any position or length in pixels, either way. */
export const MAX_PIXELS = 1_000_000_000;
