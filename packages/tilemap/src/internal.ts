// For this repository's games and command. It is not published, so it may change.
export { MAX_CELLS, MAX_DEPTH, MAX_FILE_BYTES, MAX_LAYERS, MAX_TILESETS } from "./limits.js";
export { fromBase64 } from "./reading/base64.js";
export { checked } from "./reading/checked.js";
export { syntaxOf, textOf } from "./reading/document.js";
export { TILE_BITS } from "./reading/gid.js";
export { locate } from "./reading/locate.js";
export { pathOf } from "./reading/paths.js";
export { quoted, Refusal, refusalOf } from "./reading/refusal.js";
export { SideFiles } from "./reading/side-files.js";
export { partsOf } from "./tiled/area.js";
export { readCells } from "./tiled/cells.js";
export { anchorOf } from "./tiled/objects.js";
export { kindOf, parseDocument } from "./tiled/parse.js";
export { type Property, SHAPES, tilesOf } from "./tiled/shapes.js";
export { describedTiles, tilesAcross } from "./tiled/tileset.js";
export { BlockBudget } from "./tiled/unpack/stream.js";
