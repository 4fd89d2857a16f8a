import type { EggMap, ElementType, Passage } from "@gridcade/eggmap";
import { createMover, createPathfinder, type GridShape, type Mover, type Pathfinder } from "@gridcade/grid-collision";
import { gridOf, MOVEMENT, type Placed, thingsOn, type Way } from "./movement.js";
import type { Numbers } from "./numbers.js";

/** Maps travel between systems that differ on letter case and on the encoding of accents. */
export function sameName(a: string, b: string): boolean {
  return a.normalize("NFC").toLowerCase() === b.normalize("NFC").toLowerCase();
}

function moversOn(map: EggMap, withEggs: boolean): Record<Way, Mover> {
  const grid = gridOf(map, withEggs);
  return Object.fromEntries(Object.entries(MOVEMENT).map(([way, rule]) => [way, createMover(grid, rule)])) as Record<
    Way,
    Mover
  >;
}

/** What never changes in one map of a game. All the branches of that game share it. */
export class Place {
  readonly shape: GridShape;
  /** How many it has. */
  readonly cells: number;
  readonly timings: Numbers["timings"];
  readonly things: readonly Placed[];
  /** Each passage's cell, and where it leads if it leads anywhere. */
  readonly passages = new Map<number, Passage["to"] | undefined>();
  /** The movement rules, as if nothing that moves were there. */
  readonly bare: Record<Way, Mover>;

  private readonly looks = new Map<ElementType, number[]>();
  private readonly closed = new Map<Way, Uint8Array>();
  private eggMovers?: Record<Way, Mover>;
  private planning?: { blocked: Uint8Array; finder: Pathfinder };

  constructor(
    readonly name: string,
    readonly map: EggMap,
    numbers: Numbers,
  ) {
    const { width, height, meta } = map;
    this.shape = { width, height, wrap: true };
    this.timings = { ...numbers.timings, ...meta.timings };
    this.things = thingsOn(map).filter(({ z }) => z > 0);
    this.cells = width * height;
    this.bare = moversOn(map, false);
    for (const { type, cell } of this.things) if (type === "passage") this.passages.set(cell, undefined);
    for (const { x, y, to } of meta.passages ?? [])
      if (x < width && this.passages.has(y * width + x)) this.passages.set(y * width + x, to);
  }

  /** The same rules, for a cell that has an egg. */
  get withEgg(): Record<Way, Mover> {
    this.eggMovers ??= moversOn(this.map, true);
    return this.eggMovers;
  }

  /** The elements that a new thing of this type may look like; `[-1]` if the sheet has none. */
  looksOf(type: ElementType): readonly number[] {
    let looks = this.looks.get(type);
    if (!looks) {
      looks = this.map.elements.flatMap((element, index) => (element.type === type ? index : []));
      this.looks.set(type, looks);
    }
    return looks.length > 0 ? looks : [-1];
  }

  /** 1 for each cell that the map itself closes to a way of travel. */
  closedTo(way: Way): Uint8Array {
    let closed = this.closed.get(way);
    if (!closed) {
      closed = this.bare[way].blocked();
      this.closed.set(way, closed);
    }
    return closed;
  }

  /** A pathfinder, and the cells closed to it, set afresh on each call. The caller may close more. */
  plannerFor(way: Way): { blocked: Uint8Array; finder: Pathfinder } {
    const closed = this.closedTo(way);
    if (!this.planning) {
      const blocked = new Uint8Array(closed.length);
      this.planning = { blocked, finder: createPathfinder({ ...this.shape, blocked }) };
    }
    this.planning.blocked.set(closed);
    return this.planning;
  }
}

export interface World {
  readonly numbers: Numbers;
  readonly passageEndsQuestion: boolean;
  /** The game starts on the first. */
  readonly places: readonly Place[];
}
