import { hashState } from "@gridcade/render-loop";
import type { Layer, MapObject, TileMap } from "@gridcade/tilemap";
import { objectsOf } from "@gridcade/tilemap";
import { plural } from "../plural.js";
import { loggable } from "../reports/log-text.js";
import { factTable } from "./fact-table.js";

const filled = (cells: readonly number[]): number => cells.reduce((count, cell) => (cell ? count + 1 : count), 0);

interface LayerSummary extends Pick<Layer, "name" | "kind" | "visible" | "groups"> {
  readonly tiles?: number;
  readonly intGridCells?: number;
  readonly objects?: number;
  readonly image?: string;
}

function summarizeLayer(layer: Layer): LayerSummary {
  const { name, kind, visible, groups } = layer;
  const base = { name, kind, visible, groups };
  if (layer.kind === "objects") return { ...base, objects: layer.objects.length };
  if (layer.kind === "image") return { ...base, image: layer.image?.path };
  const tiles = filled(layer.cells) + (layer.placed?.length ?? 0);
  return { ...base, tiles, intGridCells: layer.intGrid && filled(layer.intGrid.cells) };
}

function countByType(objects: readonly MapObject[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const { type } of objects) counts.set(type, (counts.get(type) ?? 0) + 1);
  return Object.fromEntries(counts);
}

interface Summary extends Omit<TileMap, "tilesets" | "layers" | "worldX" | "worldY"> {
  /** On all layers, hidden ones too. */
  readonly tiles: number;
  readonly objects: number;
  readonly objectsPerType: Record<string, number>;
  readonly layers: readonly LayerSummary[];
  readonly tilesets: readonly { readonly name: string; readonly tileCount: number; readonly image?: string }[];
}

/** What `inspect --format json` gives for each map. */
export function summarizeTileMap(map: TileMap): Summary {
  const { name, type, id, world, orientation, width, height, tileWidth, tileHeight, properties } = map;
  const [layers, objects] = [map.layers.map(summarizeLayer), objectsOf(map)];
  return {
    ...{ name, type, id, world, orientation, width, height, tileWidth, tileHeight },
    tiles: layers.reduce((sum, { tiles = 0 }) => sum + tiles, 0),
    objects: objects.length,
    objectsPerType: countByType(objects),
    layers,
    tilesets: map.tilesets.map(({ name, tileCount, image }) => ({ name, tileCount, image: image?.path })),
    properties,
  };
}

/** As `replay verify` gives it for a game on this map with the default seed. */
export const fingerprintOf = (map: TileMap): string => hashState([map, "0"]);

function layerText({ name, groups = [], visible, tiles, intGridCells, objects, image }: LayerSummary): string {
  const facts = [
    intGridCells !== undefined && plural(intGridCells, "IntGrid cell"),
    tiles !== undefined && plural(tiles, "tile"),
    objects !== undefined && plural(objects, "object"),
    image,
    !visible && "hidden",
  ];
  return `${[...groups, name].join("/")}: ${facts.filter(Boolean).join(", ") || "empty"}`;
}

export function describeTileMaps(path: string, maps: readonly TileMap[]): string {
  const tables = maps.map(summarizeTileMap).map((map) => {
    const { width, height, tileWidth, tileHeight, tiles, objects } = map;
    const types = Object.entries(map.objectsPerType).map(([type, count]) => `${type || "no type"}: ${count}`);
    const rows = [
      ["world", map.world],
      ["size", `${width} x ${height} cells of ${tileWidth} x ${tileHeight} px, ${map.orientation}`],
      ["tiles", String(tiles)],
      ["objects", objects > 0 ? `${objects} (${types.join(", ")})` : "0"],
      ...map.tilesets.map(({ name, tileCount }) => ["tileset", `${name}: ${plural(tileCount, "tile")}`]),
      ...map.layers.map((layer) => ["layer", layerText(layer)]),
    ];
    const title = map.id === undefined ? path : `${path}#${map.name}`;
    return factTable(
      title,
      rows.flatMap(([name, value]) => (value ? [[name, loggable(value)]] : [])),
    );
  });
  return tables.join("\n");
}
