import type { EggMap } from "@gridcade/eggmap";
import { hashState } from "@gridcade/render-loop";

/** Stands for all of a map that affects play: not its pictures, its backdrop, its title or the order of its sheet. */
export function fingerprintOf({ width, height, layers, elements, meta }: EggMap): string {
  const kinds = elements.map(({ type, blocking }) => `${type} ${blocking}`);
  // Kinds are numbered as they are met, so that one which no cell holds leaves no mark.
  const met = new Map<string | undefined, number>();
  const numberOf = (element: number): number => {
    const kind = kinds[element];
    if (!met.has(kind)) met.set(kind, met.size);
    return met.get(kind) as number;
  };
  const cells = layers.slice(1).map((layer) => hashState(layer.map(numberOf)));
  const passages = (meta.passages ?? []).map(({ x, y, to }) => [x, y, to.map, to.x, to.y]);
  return hashState([width, height, cells, [...met.keys()], meta.quotas, meta.timings ?? {}, passages]);
}
