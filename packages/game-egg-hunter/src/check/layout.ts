import type { EggMap } from "@gridcade/eggmap";
import type { GridShape } from "@gridcade/grid-collision";
import type { Place } from "../rules/world.js";

/** A game holds an object for each, and a map has room for ten million. */
export const MOST_THINGS = 500_000;

/** In a cell of a layout: the ways of travel that may enter it. */
export const REACH = { foot: 1, boat: 2, train: 4, duck: 8 } as const;
/** In a cell of a layout: what the player can use from beside it. */
export const USABLE = { boat: 16, train: 32, ufo: 64, passage: 128 } as const;

/** All that a check needs to know of a map, at a byte a cell, so that the map itself can be let go. */
export interface Layout extends Pick<Place, "name" | "timings" | "passages"> {
  readonly shape: GridShape;
  /** The bits of `REACH` and `USABLE`. */
  readonly cells: Uint8Array;
  /** The maps that its targets name. */
  readonly links: readonly string[];
  readonly eggs: readonly number[];
  readonly ducks: readonly number[];
  readonly incubators: readonly number[];
}

/** A cell of one of the linked maps. */
export interface Spot {
  readonly layout: Layout;
  readonly cell: number;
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

/** Whatever can move is taken to be out of the way, so a layout allows all that a game could. */
export function layoutOf(place: Place): Layout {
  const { name, shape, timings, passages, things } = place;
  const cells = new Uint8Array(shape.width * shape.height);
  const mark = (cell: number, bit: number): void => {
    cells[cell] = (cells[cell] as number) | bit;
  };
  const cellsOf = (wanted: string): number[] => things.filter(({ type }) => type === wanted).map(({ cell }) => cell);
  const eggs = [...new Set(cellsOf("egg"))];

  for (const way of ["foot", "duck", "boat", "train"] as const) {
    const starts = cellsOf(way);
    if (starts.length === 0 && (way === "boat" || way === "train")) continue;
    const [closed, bit] = [place.closedTo(way), REACH[way]];
    for (let cell = 0; cell < cells.length; cell++) if (!closed[cell]) mark(cell, bit);
    // A duck or a vehicle can leave the cell that it was put on, whatever that is.
    for (const cell of starts) mark(cell, bit);
  }
  // An egg is footing for a duck, even at sea.
  for (const cell of eggs) if (place.withEgg.duck.canEnter(cell)) mark(cell, REACH.duck);
  for (const { type, cell } of things) if (type in USABLE) mark(cell, USABLE[type as keyof typeof USABLE]);

  const links = [...new Set(place.map.meta.passages?.flatMap(({ to }) => to.map ?? []))];
  const [ducks, incubators] = [cellsOf("duck"), cellsOf("incubator")];
  return { name, shape, timings, passages, cells, links, eggs, ducks, incubators };
}
