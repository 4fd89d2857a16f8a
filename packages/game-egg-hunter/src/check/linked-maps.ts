import { decodeEggMap, type EggMap } from "@gridcade/eggmap";
import type { MapFile } from "../rules/game.js";
import { sameName } from "../rules/world.js";

/** Each may take 22 MB. */
export const MOST_LINKED_MAPS = 16;

export interface OpenMap extends MapFile {
  readonly map: EggMap;
}

/** A map, then every readable map that its passages lead to, however far, up to the limit. */
export function linkedMaps(first: OpenMap, readMap: (name: string) => Uint8Array | undefined): OpenMap[] {
  const maps = [first];
  const tried = [first.name];
  for (const { map } of maps) {
    for (const name of new Set(map.meta.passages?.map(({ to }) => to.map))) {
      if (name === undefined || maps.length === MOST_LINKED_MAPS || tried.some((other) => sameName(other, name)))
        continue;
      tried.push(name);
      const bytes = readMap(name);
      const linked = bytes && decodeEggMap(bytes).map;
      if (linked) maps.push({ name, bytes, map: linked });
    }
  }
  return maps;
}
