import type { EggMap } from "@gridcade/eggmap";
import { hashState } from "@gridcade/render-loop";

/** Each map that a passage names multiplies them. */
const MOST_ALIASES = 256;

/** Stands for all of a map that affects play: not its pictures, its backdrop, its title or the order of its sheet. */
export function fingerprintOf(map: EggMap): string {
  return fingerprinterOf(map)(new Map());
}

/** The fingerprints that a map had while the maps that its passages name had other names. */
export function aliasesOf(map: EggMap, formerNamesOf: (name: string) => readonly string[]): string[] {
  let namings = [new Map<string, string>()];
  for (const name of new Set(map.meta.passages?.flatMap(({ to }) => to.map ?? []))) {
    const formerNames = formerNamesOf(name);
    const renamed = namings.flatMap((naming) => formerNames.map((former) => new Map(naming).set(name, former)));
    namings = [...namings, ...renamed].sort((a, b) => a.size - b.size).slice(0, MOST_ALIASES + 1);
  }
  return namings.length > 1 ? namings.slice(1).map(fingerprinterOf(map)) : [];
}

/** What it returns takes the names to put in the place of those that the passages have. */
function fingerprinterOf(map: EggMap): (naming: ReadonlyMap<string | undefined, string>) => string {
  const { width, height, layers, elements, meta } = map;
  const kinds = elements.map(({ type, blocking }) => `${type} ${blocking}`);
  // Kinds are numbered as they are met, so that one which no cell holds leaves no mark.
  const met = new Map<string | undefined, number>();
  const numberOf = (element: number): number => {
    const kind = kinds[element];
    if (!met.has(kind)) met.set(kind, met.size);
    return met.get(kind) as number;
  };
  const cells = layers.slice(1).map((layer) => hashState(layer.map(numberOf)));
  return (naming) => {
    const passages = (meta.passages ?? []).map(({ x, y, to }) => [x, y, naming.get(to.map) ?? to.map, to.x, to.y]);
    return hashState([width, height, cells, [...met.keys()], meta.quotas, meta.timings ?? {}, passages]);
  };
}
