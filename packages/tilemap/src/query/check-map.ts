import type { TileMap } from "../model.js";

/** The usual mistake is to pass all that `readTileMap` gave. */
export function checkMap(map: TileMap, caller: string): void {
  if (!Array.isArray(map?.layers)) throw new TypeError(`${caller} takes one map, such as readTileMap(…).maps[0]`);
}
