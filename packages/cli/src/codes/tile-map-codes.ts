import { type Codes, error, warning } from "./entry.js";

const AS_PNG = "Export the picture as a PNG, and choose that in the editor.";

export const TILE_MAP_CODES: Codes = {
  "not-a-map": error(
    "The file is not a Tiled map or an LDtk project: it is empty, a tileset, a template, one LDtk level, or something else.",
    "Name the `.tmx`, `.tmj` or `.ldtk` file.",
  ),
  "bad-syntax": error(
    "A tile map, or a file that it names, is not valid XML or JSON.",
    "Mend the line that is shown. Look for the marks of a merge conflict, or a file cut short.",
  ),
  "bad-value": error(
    "A value in a tile map is missing, of the wrong type or out of range, or refers to what is not defined; or the project is from an LDtk before 1.0.",
    "Mend what is shown, or save the file again in its editor.",
  ),
  "bad-property": error("A custom property's value is not of its type.", "Mend the value, or change the type."),
  "bad-layer-data": error(
    "A Tiled layer's cells cannot be decoded, or are not as many as its size says.",
    "Get the file back from version control, or save it again in Tiled.",
  ),
  "unsupported-compression": error(
    "A Tiled layer is compressed in a way that Tiled does not write.",
    "Choose another tile layer format in the map's properties.",
  ),
  "missing-file": error(
    "A tileset, a template or an LDtk level that the map names is not there, or cannot be read.",
    "Commit the file, or mend its path. A name in other capitals is found, unless it fits two files.",
  ),
  "wrong-file": error(
    "A file that the map names is not the tileset, template or LDtk level that it should be.",
    "Mend the path. A pointer of Git LFS is also such a file: fetch it.",
  ),
  "missing-picture": error(
    "The picture of a tileset, a tile, an image layer or a level's background is not there.",
    "Commit the file, or mend its path. A name in other capitals is found, unless it fits two files.",
  ),
  "past-limit": error(
    "A tile map passes a limit on its bytes, cells, layers, tiles, objects or depth; or `render` would need too large a bitmap.",
    "The message gives the limit. Split the map; in LDtk, save levels to separate files.",
  ),
  "not-orthogonal": error(
    "`render` was given an isometric, staggered, hexagonal or oblique map. Those are read, and not drawn.",
    "Tiled's `tmxrasterizer` draws them.",
  ),
  "unreadable-picture": error(
    "`render` needs a picture that is not a PNG, such as an `.aseprite` or a JPEG, or is a damaged one.",
    AS_PNG,
  ),
  "picture-format": warning("A picture is of a kind that browsers do not show, such as `.aseprite`.", AS_PNG),
  "absolute-path": warning(
    "A tile map names a file by a path on its author's disk. A file of that name beside the map is taken for it.",
    "Move the file into the project, and choose it again in the editor.",
  ),
  "image-left-out": warning(
    "A picture is not drawn: it is embedded in the map, its size is unknown, or it is LDtk's own sheet of icons.",
    "Use a picture file of your own.",
  ),
  "unknown-tile": warning(
    "A cell or an object has a tile that is in none of the map's tilesets. The tile is left out.",
    "Paint over it, or add its tileset again.",
  ),
  "tile-left-out": warning("A layer has a tile outside the map. It is left out.", "Erase it, or enlarge the map."),
  "unknown-left-out": warning(
    "A Tiled layer is of a type that this release does not know. It is left out.",
    "Update gridcade, or delete the layer.",
  ),
  "blend-mode-left-out": warning(
    "A Tiled layer has a blend mode. It is drawn as a normal layer.",
    "Set its mode to Normal, to see it in Tiled as the game will.",
  ),
};
