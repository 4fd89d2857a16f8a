import { decodeEggMap, readTiles } from "@gridcade/eggmap";
import { BLOCKS, GROUPS, type TerrainName } from "@gridcade/game-egg-hunter/maps";
import { Refusal } from "../refusal.js";
import { type Stamp, stampOf, type Tile, tilesOf } from "./tile.js";

export type { TerrainName };

/** Where the page fetches the kit, from its own folder. */
export const KIT_FILE = "kit.ehm";

/** The game's own tiles. Plain data. */
export interface Kit {
  readonly tiles: ReadonlyMap<string, Tile>;
  /** Every tile once, in the palette's order: things, nature, decor, trees, buildings, then each terrain's pieces. */
  readonly groups: readonly { readonly name: string; readonly tiles: readonly Tile[] }[];
  /** Trees and buildings, held by their foot. */
  readonly stamps: readonly { readonly name: string; readonly stamp: Stamp }[];
  /** sea, meadow, dune, frost, pond, trail, pier, rail and fence, each with a piece to show on its button. */
  readonly terrains: readonly { readonly name: TerrainName; readonly icon: Tile }[];
}

const ICONS: Record<TerrainName, string> = {
  sea: "sea",
  meadow: "meadow-0",
  dune: "dune-0",
  frost: "frost-0",
  pond: "pond-0",
  trail: "trail-15",
  pier: "pier-h",
  rail: "rail-10",
  fence: "fence-10",
};

/** @throws Refusal if the bytes are not those of `KIT_FILE`. */
export function readKit(bytes: Uint8Array): Kit {
  const { map, diagnostics } = decodeEggMap(bytes);
  const pictures = map && readTiles(map);
  if (!map || !pictures)
    throw new Refusal("bad-image", `${KIT_FILE}: ${diagnostics[0]?.message ?? "it has no pixels"}`);
  const tiles = new Map<string, Tile>();
  for (const tile of tilesOf(map, pictures)) if (tile.name) tiles.set(tile.name, tile);
  const named = (name: string): Tile => {
    const tile = tiles.get(name);
    if (!tile) throw new Refusal("bad-image", `${KIT_FILE}: it has no tile "${name}"`);
    return tile;
  };
  return {
    tiles,
    groups: Object.entries(GROUPS).map(([name, group]) => ({
      name,
      tiles: group.map(({ drawing }) => named(drawing)),
    })),
    stamps: Object.entries(BLOCKS).map(([name, rows]) => ({
      name,
      stamp: { ...stampOf(rows.map((row) => row.map(named))), handle: { x: 0, y: rows.length - 1 } },
    })),
    terrains: Object.entries(ICONS).map(([name, icon]) => ({ name: name as TerrainName, icon: named(icon) })),
  };
}
