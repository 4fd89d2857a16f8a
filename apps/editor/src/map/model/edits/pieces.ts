import type { Element } from "@gridcade/eggmap";
import { MAX_ELEMENTS } from "@gridcade/eggmap/internal";
import { CATALOGUE, drawingOf, TERRAINS } from "@gridcade/game-egg-hunter/maps";

/** A cell may hold -1 for nothing, or for a moment `placeholderFor(terrain)`. Tables that go by its content start this far on. */
export const BELOW = TERRAINS.length + 1;

/** A placeholder for a terrain's piece, until autotiling picks the real one. */
export function placeholderFor(terrain: number): number {
  return -2 - terrain;
}

/** Which of a map's elements are the kit's. */
interface Pieces {
  /** By element. */
  readonly names: readonly (string | undefined)[];
  /** At `BELOW + element`: its place in `TERRAINS`, or -1. */
  readonly terrains: Int8Array;
}

// Only the latest: the history keeps every list of elements alive.
let latest: (Pieces & { readonly elements: readonly Element[] }) | undefined;

export function piecesOf(elements: readonly Element[]): Pieces {
  if (latest?.elements === elements) return latest;
  const names = elements.map(drawingOf);
  const terrains = new Int8Array(BELOW + MAX_ELEMENTS).fill(-1);
  for (const terrain of TERRAINS.keys()) terrains[BELOW + placeholderFor(terrain)] = terrain;
  for (const [element, name] of names.entries()) {
    const terrain = name && CATALOGUE.get(name)?.terrain;
    if (terrain) terrains[BELOW + element] = TERRAINS.indexOf(terrain);
  }
  latest = { elements, names, terrains };
  return latest;
}
