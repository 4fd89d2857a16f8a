import type { ElementType } from "@gridcade/eggmap";
import type { Kit, MapDocument, TerrainName, Tile } from "./model/index.js";

/** Finds a palette's tile in the map, and a tile for a terrain or a type. */
export class TileLookup {
  constructor(
    private readonly document: MapDocument,
    private readonly kit: Kit,
  ) {}

  /** The element that a tile is in this map, if it is one. */
  elementOf(tile: Tile, hint?: number): number | undefined {
    return this.document.tiles.value[hint ?? -1]?.pixels === tile.pixels ? hint : this.document.elementOf(tile);
  }

  /** A tile with the properties that it has in this map. */
  current(tile: Tile, hint?: number): Tile {
    return this.document.tiles.value[this.elementOf(tile, hint) ?? -1] ?? tile;
  }

  iconOf(terrain: TerrainName): Tile {
    return this.kit.terrains.find(({ name }) => name === terrain)?.icon as Tile;
  }

  kitTile(type: ElementType): Tile {
    return [...this.kit.tiles.values()].find((tile) => tile.type === type) as Tile;
  }

  /** The map's own tile of a type, or else ours. */
  tileFor(type: ElementType): Tile {
    return this.document.tiles.value.find((tile) => tile.type === type && !tile.name) ?? this.kitTile(type);
  }
}
