declare module "*.tmx" {
  /** A Tiled file's one map, or an LDtk project's levels. */
  export const maps: [import("../model.js").TileMap, ...import("../model.js").TileMap[]];
  /** What a view needs to draw any of `maps`. */
  export const atlases: import("../draw/surface.js").MapAtlas[];
  /** The first of `maps`. */
  const map: import("../model.js").TileMap;
  export default map;
}

declare module "*.tmj" {
  export { atlases, default, maps } from "*.tmx";
}

declare module "*.ldtk" {
  export { atlases, default, maps } from "*.tmx";
}
