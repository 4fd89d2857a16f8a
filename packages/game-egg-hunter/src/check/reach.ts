import type { Passage } from "@gridcade/eggmap";
import { cellAt, createFlood, type Flood } from "@gridcade/grid-collision";
import { exitsAt } from "../rules/passage-exits.js";
import { ALL_WAYS, nextCell } from "../rules/steps.js";
import { type Layout, REACH, type Spot, USABLE } from "./layout.js";
import { nameKey } from "./linked-maps.js";

type Travel = "foot" | "boat" | "train";

/** A part of one map within which the player comes and goes freely, on foot or by vehicle. */
export interface Zone {
  readonly id: number;
  readonly next: Set<Zone>;
  readonly previous: Set<Zone>;
  /** The passages out of it, each with a zone that it leads to. */
  readonly exits: (Spot & { readonly to: Zone })[];
}

/** What has been explored of one map. */
interface Explored {
  /** For each cell, the id of its zone, or 0. */
  readonly zoneIds: Partial<Record<Travel, Int32Array>>;
  /** For each cell that a duck can get to, the zones from which the eggs of such a duck can be picked up. */
  ranges?: { readonly ids: Int32Array; readonly zones: Zone[][] };
  flown?: boolean;
}

/**
 * Where the player can get to on a set of linked maps, and from where to where. It errs on one side only: a vehicle
 * that can be boarded counts as waiting wherever it can go, and a passage as leading to each of its exits.
 */
export class Reach {
  readonly zones: Zone[] = [];
  private readonly explored = new Map<Layout, Explored>();
  private readonly byKey: ReadonlyMap<string, Layout>;
  private readonly floods = new Map<string, Flood>();

  constructor(readonly layouts: readonly Layout[]) {
    this.byKey = new Map(layouts.map((layout) => [nameKey(layout.name), layout]));
    for (const layout of layouts) this.explored.set(layout, { zoneIds: {} });
  }

  /** The map that a passage of `from` leads to, if it is one of these. */
  targetOf(from: Layout, to: Pick<Passage["to"], "map">): Layout | undefined {
    return to.map === undefined ? from : this.byKey.get(nameKey(to.map));
  }

  /** Where a passage of `from` may put the player. */
  arrivalsOf(from: Layout, to: Passage["to"] | undefined): Spot[] {
    const layout = to && this.targetOf(from, to);
    if (!layout || to.x >= layout.shape.width || to.y >= layout.shape.height) return [];
    const canStand = (cell: number): boolean => ((layout.cells[cell] as number) & REACH.foot) !== 0;
    return exitsAt(layout, to.y * layout.shape.width + to.x, canStand).map((cell) => ({ layout, cell }));
  }

  /** Adds all that the player can get to from a cell. */
  explore(start: Spot): void {
    const passages: (Spot & { from: Zone })[] = [];
    this.zoneOf(start, passages);
    for (const { layout, cell, from } of passages) {
      for (const arrival of this.arrivalsOf(layout, layout.passages.get(cell))) {
        const to = this.zoneOf(arrival, passages);
        if (join(from, to)) from.exits.push({ layout, cell, to });
      }
    }
  }

  /** The zones in which the player can stand on a cell or beside it. */
  zonesAt({ layout, cell }: Spot): Zone[] {
    return this.zonesTouching(layout, [cell]);
  }

  /** The zones in which the player can pick up what a duck lays as it wanders from a cell. */
  zonesInRangeOf({ layout, cell }: Spot): Zone[] {
    const explored = this.explored.get(layout) as Explored;
    explored.ranges ??= { ids: new Int32Array(layout.cells.length), zones: [[]] };
    const { ids, zones } = explored.ranges;
    const range = this.spread(layout, REACH.duck, cell, ids, zones.length);
    if (range.length > 0) zones.push(this.zonesTouching(layout, range));
    return zones[ids[cell] as number] as Zone[];
  }

  /** A `REACH` bit for each way of travel that gets to a cell, counting ducks and vehicles that no one can come to. */
  survey(layout: Layout): Uint8Array {
    const { cells, ducks } = layout;
    const marks = new Uint8Array(cells.length);
    const add = (bit: number, ids: Int32Array | undefined): void => {
      for (let cell = 0; ids && cell < cells.length; cell++) if (ids[cell]) marks[cell] = (marks[cell] as number) | bit;
    };
    const explored = this.explored.get(layout) as Explored;
    add(REACH.foot, explored.zoneIds.foot);
    for (const way of ["boat", "train", "duck"] as const) {
      const ids = new Int32Array(cells.length);
      for (const cell of way === "duck" ? ducks : cellsWith(layout, USABLE[way]))
        this.spread(layout, REACH[way], cell, ids, 1);
      add(REACH[way], ids);
    }
    return marks;
  }

  private zonesTouching(layout: Layout, cells: Iterable<number>): Zone[] {
    const found = new Set<number>();
    for (const ids of Object.values((this.explored.get(layout) as Explored).zoneIds)) {
      for (const cell of cells) {
        // Whatever is beside a cell of a zone, by the same way of travel, is in that zone.
        if (ids[cell]) found.add(ids[cell]);
        else for (const way of ALL_WAYS) found.add(ids[nextCell(layout, cell, way)] as number);
      }
    }
    return [...found].flatMap((id) => this.zones[id - 1] ?? []);
  }

  /** Gives `id` to the cells that are joined to `from` by a way of travel, unless they have one. */
  private spread({ shape, cells }: Layout, bit: number, from: number, ids: Int32Array, id: number): Int32Array {
    if (ids[from]) return new Int32Array();
    const size = `${shape.width} ${shape.height}`;
    const flood = this.floods.get(size) ?? createFlood(shape);
    this.floods.set(size, flood);
    const joined = flood.fill(cellAt(shape, from), (cell) => cell === from || ((cells[cell] as number) & bit) !== 0);
    for (const cell of joined) ids[cell] = id;
    return joined;
  }

  /** The zone of a cell on foot. A new one is explored, and the passages out of it are added to `passages`. */
  private zoneOf({ layout, cell: start }: Spot, passages: (Spot & { from: Zone })[]): Zone {
    const explored = this.explored.get(layout) as Explored;
    const { cells } = layout;
    const known = explored.zoneIds.foot?.[start];
    if (known) return this.zones[known - 1] as Zone;
    const zone: Zone = { id: this.zones.length + 1, next: new Set(), previous: new Set(), exits: [] };
    this.zones.push(zone);
    explored.ranges = undefined;

    const pending: Record<Travel, number[]> = { foot: [start], boat: [], train: [] };
    const use = (cell: number, usable: number): void => {
      if (usable & USABLE.passage) passages.push({ layout, cell, from: zone });
      if (usable & USABLE.boat) pending.boat.push(cell);
      if (usable & USABLE.train) pending.train.push(cell);
      if (usable & USABLE.ufo && !explored.flown) {
        explored.flown = true;
        for (const landing of cellsWith(layout, REACH.foot)) pending.foot.push(landing);
      }
    };
    while (pending.foot.length + pending.boat.length + pending.train.length > 0) {
      const travel = pending.foot.length > 0 ? "foot" : pending.boat.length > 0 ? "boat" : "train";
      const from = pending[travel].pop() as number;
      explored.zoneIds[travel] ??= new Int32Array(cells.length);
      const ids = explored.zoneIds[travel];
      if (ids[from]) {
        // A vehicle that goes to an earlier zone also comes back.
        const earlier = this.zones[ids[from] - 1] as Zone;
        join(zone, earlier);
        join(earlier, zone);
        continue;
      }
      for (const cell of this.spread(layout, REACH[travel], from, ids, zone.id)) {
        for (const way of ALL_WAYS) {
          const beside = nextCell(layout, cell, way);
          const bits = cells[beside] as number;
          if (travel === "foot") use(beside, bits);
          else if (bits & REACH.foot) pending.foot.push(beside);
        }
      }
    }
    return zone;
  }
}

/** False if there is nothing new in it. */
function join(from: Zone, to: Zone): boolean {
  if (from === to || from.next.has(to)) return false;
  from.next.add(to);
  to.previous.add(from);
  return true;
}

function cellsWith({ cells }: Layout, bit: number): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if ((cells[cell] as number) & bit) found.push(cell);
  return found;
}

/** These zones, and all that the player can go on to from them (`next`), or come to them from (`previous`). */
export function zonesFrom(zones: Iterable<Zone>, direction: "next" | "previous"): Set<Zone> {
  const found = new Set(zones);
  for (const zone of found) for (const other of zone[direction]) found.add(other);
  return found;
}
