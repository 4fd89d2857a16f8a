export type {
  ImageLayer,
  Layer,
  LayerBase,
  MapObject,
  ObjectLayer,
  ObjectText,
  Picture,
  PlacedTile,
  Properties,
  PropertyValue,
  Tile,
  TileLayer,
  TileMap,
  Tileset,
} from "./model.js";
export { type ReadOptions, type ReadResult, readTileMap } from "./read-tile-map.js";
export type { TileMapDiagnostic } from "./reading/reading.js";
export type { ReadFile } from "./reading/side-files.js";
