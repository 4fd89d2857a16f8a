import { printable } from "@gridcade/diagnostics";
import { type EggMap, ELEMENT_TYPES, findPlayer } from "@gridcade/eggmap";
import { countReachableOnFoot } from "@gridcade/game-egg-hunter/check";
import { plural } from "../plural.js";
import { factTable } from "./fact-table.js";

/** What `inspect --format json` prints. Scripts are written against these keys. */
export interface MapSummary extends Pick<EggMap, "width" | "height" | "tileWidth" | "tileHeight" | "meta"> {
  readonly elementCount: number;
  readonly cellsPerLayer: number[];
  readonly cellsPerType: Record<string, number>;
  readonly player: [number, number] | null;
  readonly reachableOnFoot: number;
  readonly extras: string[];
}

export function summarizeMap(map: EggMap): MapSummary {
  const { width, height, tileWidth, tileHeight, elements, layers, meta } = map;
  const uses = new Uint32Array(elements.length);
  const cellsPerLayer = layers.map((layer) => {
    let cells = 0;
    for (const element of layer) {
      if (element < 0) continue;
      cells++;
      (uses[element] as number)++;
    }
    return cells;
  });
  const cellsOf = (type: string): number =>
    uses.reduce((sum, count, index) => sum + (elements[index]?.type === type ? count : 0), 0);
  const player = findPlayer(map);
  return {
    width,
    height,
    tileWidth,
    tileHeight,
    elementCount: elements.length,
    cellsPerLayer,
    cellsPerType: Object.fromEntries(ELEMENT_TYPES.map((type) => [type, cellsOf(type)])),
    player: player ? [player.x, player.y] : null,
    reachableOnFoot: countReachableOnFoot(map),
    meta,
    extras: [...map.extras.keys()],
  };
}

export function describeMap(path: string, map: EggMap): string {
  const {
    width,
    height,
    tileWidth,
    tileHeight,
    elementCount,
    cellsPerLayer,
    cellsPerType,
    player,
    reachableOnFoot,
    meta,
    extras,
  } = summarizeMap(map);
  const list = (counts: [string, number][]): string =>
    counts.flatMap(([name, count]) => (count > 0 ? `${name}: ${count}` : [])).join(", ") || "none";
  const rows = [
    ["title", meta.title],
    ["size", `${width} x ${height}`],
    ["sheet", `${plural(elementCount, "element")} of ${tileWidth} x ${tileHeight}`],
    ["layers", list(cellsPerLayer.map((count, z) => [`Z ${z}`, count]))],
    ["cells", list(Object.entries(cellsPerType))],
    ["player", player ? `at (${player}), with ${plural(reachableOnFoot, "cell")} in reach on foot` : "none"],
    ["quotas", meta.quotas?.join(", ")],
    ["links", [...new Set(meta.passages?.flatMap(({ to }) => to.map ?? []))].join(", ")],
    ["extras", extras.join(", ")],
  ];
  return factTable(
    path,
    rows.flatMap(([name, value]) => (value ? [[name, printable(value)]] : [])),
  );
}
