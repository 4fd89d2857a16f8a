import type { EggMap, ElementType, Passage } from "@gridcade/eggmap";
import { NUMBERS } from "../rules/numbers.js";
import { Place, sameName } from "../rules/world.js";
import { nameKey, type OpenMap } from "./linked-maps.js";
import { arrivalAt } from "./reach.js";

type Target = Passage["to"];

/** A game holds an object for each, and a map has room for ten million. */
export const MOST_THINGS = 500_000;

/** All that a check needs to know of a linked map, which can then be let go. */
export interface Neighbour {
  readonly key: string;
  readonly types: ReadonlySet<ElementType>;
  /** Those targets of the checked map's passages that are on this one, where no one can stand. */
  readonly deadEnds: ReadonlySet<Target>;
  /** The cells of the checked map on which this one's passages put the player. */
  readonly arrivals: Int32Array;
}

/** How many eggs, ducks, players, vehicles, incubators and passages a map has. */
export function countThings({ layers, elements }: EggMap): number {
  const isThing = Uint8Array.from(elements, ({ type }) => (["decor", "water", "rail"].includes(type) ? 0 : 1));
  let count = 0;
  for (const cells of layers) {
    for (let cell = 0; cell < cells.length; cell++) {
      const element = cells[cell] as number;
      if (element >= 0) count += isThing[element] as number;
    }
  }
  return count;
}

/** A map with too many things is taken on trust: its own check says so. */
export function neighbourOf(home: Place, { name, map }: OpenMap): Neighbour {
  const key = nameKey(name);
  if (countThings(map) > MOST_THINGS)
    return {
      key,
      types: new Set(map.elements.map(({ type }) => type)),
      deadEnds: new Set(),
      arrivals: new Int32Array(),
    };
  const place = new Place(name, map, NUMBERS);
  const between = (from: Place, onto: Place): Target[] =>
    [...from.passages.values()].filter((to): to is Target => to?.map !== undefined && sameName(to.map, onto.name));
  return {
    key,
    types: new Set(place.things.map(({ type }) => type)),
    deadEnds: new Set(between(home, place).filter((to) => arrivalAt(place, to) === undefined)),
    arrivals: Int32Array.from(between(place, home).flatMap((to) => arrivalAt(home, to) ?? [])),
  };
}
