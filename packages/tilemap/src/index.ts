export { type DrawOptions, drawMap } from "./draw/draw-map.js";
export { atlasesOf, spriteOf } from "./draw/sprites.js";
export type { MapAtlas, MapSurface } from "./draw/surface.js";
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
export { type CellTile, hasAt, tilesAt } from "./query/cell-tiles.js";
export { type CellChoice, type CollisionGrid, type GridOptions, gridOf } from "./query/grid-of.js";
export { objectsOf } from "./query/objects-of.js";
export { type TileReference, tileOf } from "./query/tiles.js";
export { type ReadOptions, type ReadResult, readTileMap } from "./read-tile-map.js";
export type { TileMapDiagnostic } from "./reading/reading.js";
export type { ReadFile } from "./reading/side-files.js";
