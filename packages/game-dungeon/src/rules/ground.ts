import { type Dungeon, generateDungeon } from "@gridcade/dungeon-gen";
import {
  type Cell,
  createDistanceField,
  createFieldOfView,
  createFlood,
  createPathfinder,
  type DistanceField,
  type FieldOfView,
  type Flood,
  type Pathfinder,
} from "@gridcade/grid-collision";
import type { Card } from "./kinds.js";
import type { FloorPlan } from "./numbers.js";
import { indexOf } from "./walking.js";

const SHORTEST_ROLL = 4;
/** Gas in a whole cavern could not be fled. */
const LARGEST_GASSED = 90;

export type Layout = Pick<
  Dungeon,
  | "width"
  | "height"
  | "blocked"
  | "entrance"
  | "exit"
  | "rooms"
  | "roomOf"
  | "doors"
  | "corridors"
  | "deadEnds"
  | "chokepoints"
>;

/**
 * A floor's walls, which never change, and the buffers of the searches through them. Forks share it: each search fills
 * its buffer afresh, and none is read in a later tick.
 */
export interface Ground extends Layout {
  /** The whole floor, as a view spells it. */
  readonly cells: string;
  readonly sites: Readonly<Record<Card, readonly number[]>>;
  /** For each cell where a boulder may be set, the straight run that it would roll down. */
  readonly runs: ReadonlyMap<number, readonly number[]>;
  /** For each cell, the steps to the stairs through an empty floor. */
  readonly toExit: ArrayLike<number>;
  /** The walls round the edge, which are known without being seen. */
  readonly rim: Uint8Array;
  readonly flood: Flood;
  /** Walls and shut doors. */
  readonly opaque: Uint8Array;
  readonly eyes: FieldOfView;
  /** The floor as the creatures take it to be. */
  readonly believed: { readonly blocked: Uint8Array; readonly costs: Uint8Array };
  readonly paths: Pathfinder;
  /** What stops a monster. */
  readonly barred: Uint8Array;
  readonly scent: DistanceField;
}

export function digGround({ style, width, height, loops, halls }: FloorPlan, seed: string): Ground {
  return groundOf(generateDungeon({ seed, style, width, height, loops, halls }));
}

export function groundOf(layout: Layout): Ground {
  const { width, height, blocked, entrance, exit, rooms, roomOf, doors, corridors, deadEnds, chokepoints } = layout;
  const size = width * height;
  const opaque = new Uint8Array(size);
  const barred = new Uint8Array(size);
  const believed = { blocked: new Uint8Array(size), costs: new Uint8Array(size).fill(1) };
  const runs = findRuns(layout);
  const toExit = createDistanceField({ width, height, blocked });
  toExit.compute([exit]);
  return {
    width,
    height,
    blocked,
    entrance,
    exit,
    rooms,
    roomOf,
    doors,
    corridors,
    deadEnds,
    chokepoints,
    cells: Array.from(blocked, (solid) => (solid ? "#" : ".")).join(""),
    sites: findSites(layout, runs),
    runs,
    toExit: toExit.distances,
    rim: blocked.map((solid, cell) => (cell < width || cell >= size - width || (cell + 1) % width < 2 ? solid : 0)),
    flood: createFlood({ width, height }),
    opaque,
    eyes: createFieldOfView({ width, height, blocked: opaque }),
    believed,
    paths: createPathfinder({ width, height, ...believed }, { diagonal: true }),
    barred,
    scent: createDistanceField({ width, height, blocked: barred }, { diagonal: true }),
  };
}

function findRuns(layout: Layout): Map<number, number[]> {
  const runs = new Map<number, number[]>();
  for (const { from, to, length } of layout.corridors) {
    if (length < SHORTEST_ROLL) continue;
    const step = Math.sign(to.x - from.x) + Math.sign(to.y - from.y) * layout.width;
    const run = Array.from({ length }, (_, along) => indexOf(layout, from) + along * step);
    for (const cell of run) runs.set(cell, run);
  }
  return runs;
}

function findSites(layout: Layout, runs: ReadonlyMap<number, unknown>): Record<Card, number[]> {
  const { width, blocked, rooms, roomOf } = layout;
  const open = [...blocked.keys()].filter((cell) => !blocked[cell]);
  const among = (...lists: (readonly Cell[])[]): number[] => {
    const wanted = new Set(lists.flat().map((cell) => indexOf(layout, cell)));
    return open.filter((cell) => wanted.has(cell));
  };
  const isNarrow = (cell: number): boolean =>
    Boolean((blocked[cell - 1] && blocked[cell + 1]) || (blocked[cell - width] && blocked[cell + width]));
  return {
    snare: open,
    lure: open,
    pit: among(layout.doors, layout.chokepoints),
    gas: open.filter((cell) => (rooms[roomOf[cell] ?? -1]?.area ?? Number.POSITIVE_INFINITY) <= LARGEST_GASSED),
    boulder: open.filter((cell) => runs.has(cell)),
    rubble: open.filter(isNarrow),
    nest: among(layout.deadEnds),
  };
}
