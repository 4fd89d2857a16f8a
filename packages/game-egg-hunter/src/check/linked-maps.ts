import { decodeEggMap, type EggMap } from "@gridcade/eggmap";
import { MOST_MAPS } from "../rules/numbers.js";
import type { MapFile } from "../rules/setup.js";

export interface OpenMap extends MapFile {
  readonly map: EggMap;
}

/** Two names have one key when `sameName` holds of them. */
export function nameKey(name: string): string {
  return name.normalize("NFC").toLowerCase();
}

/** A map, then every readable map that its passages lead to, however far, up to the limit. */
export function linkedMaps(first: OpenMap, readMap: (name: string) => Uint8Array | undefined): OpenMap[] {
  return [first, ...mapLinked(first, readMap, (linked) => linked)];
}

/** What `take` makes of each of those maps but the first. They are read one at a time, and none is kept here. */
export function mapLinked<Taken>(
  first: OpenMap,
  readMap: (name: string) => Uint8Array | undefined,
  take: (linked: OpenMap) => Taken,
): Taken[] {
  const taken: Taken[] = [];
  const names = new Map<string, string>();
  const follow = ({ meta }: EggMap): void => {
    for (const { to } of meta.passages ?? []) {
      const key = nameKey(to.map ?? first.name);
      if (key !== nameKey(first.name) && !names.has(key)) names.set(key, to.map as string);
    }
  };
  const visit = (name: string): void => {
    const bytes = readMap(name);
    const map = bytes && decodeEggMap(bytes).map;
    if (!map) return;
    follow(map);
    taken.push(take({ name, bytes, map }));
  };
  follow(first.map);
  for (const name of names.values()) if (1 + taken.length < MOST_MAPS) visit(name);
  return taken;
}
