import { type EggMap, findPlayer } from "@gridcade/eggmap";
import { cellAt, createFlood, createMover } from "@gridcade/grid-collision";
import { gridOf, MOVEMENT, VEHICLES } from "../rules/movement.js";
import { exitsAt } from "../rules/passage-exits.js";
import { ALL_WAYS, nextCell } from "../rules/steps.js";
import type { Place } from "../rules/world.js";

/** The player's cell and all that a walk from it reaches, going by blocking flags, with eggs and ducks not in the way. */
export function countReachableOnFoot(map: EggMap): number {
  const player = findPlayer(map);
  if (!player) return 0;
  const grid = gridOf(map);
  const blocked = createMover(grid, { ...MOVEMENT.foot, blockedBy: [{ tag: "blocking" }] }).blocked();
  // The movement rules leave vehicles out, as things that move.
  const isParked = map.elements.map(({ type, blocking }) => blocking && VEHICLES.some((vehicle) => vehicle === type));
  for (const cells of isParked.includes(true) ? map.layers.slice(1) : []) {
    for (let cell = 0; cell < cells.length; cell++) {
      const element = cells[cell] as number;
      if (element >= 0 && isParked[element]) blocked[cell] = 1;
    }
  }
  blocked[player.y * map.width + player.x] = 0;
  return createFlood(grid).fill(player, (cell) => !blocked[cell]).length;
}

/** The bit of each way of travel, in a cell of a survey. */
export const REACH = { foot: 1, boat: 2, train: 4, duck: 8 } as const;
type Travel = keyof typeof REACH;

/** Where the player can get to on one map, by any way of travel. */
export class Reach {
  private readonly marks: Uint8Array;
  private readonly flood: ReturnType<typeof createFlood>;
  private readonly vehicles = new Map<number, string>();
  /** Cells to explore from, by way of travel. */
  private readonly pending = { foot: [] as number[], boat: [] as number[], train: [] as number[] };
  private flies = false;

  /** `starts` are the player's cell, and where passages from other maps come out. */
  constructor(
    private readonly place: Place,
    starts: readonly number[],
    private readonly exitOf: (passage: number) => number | undefined,
  ) {
    this.marks = new Uint8Array(place.map.width * place.map.height);
    this.flood = createFlood(place.shape);
    for (const { type, cell } of place.things)
      if (type === "ufo" || type === "boat" || type === "train") this.vehicles.set(cell, type);
    const { foot, boat, train } = this.pending;
    for (const cell of starts) foot.push(cell);
    while (foot.length + boat.length + train.length > 0) {
      const travel = foot.length > 0 ? "foot" : boat.length > 0 ? "boat" : "train";
      this.explore(travel, this.pending[travel].pop() as number);
    }
  }

  /** Whether the player can stand on a cell or beside it. */
  touches(cell: number): boolean {
    const reached = (at: number): boolean => ((this.marks[at] as number) & ~REACH.duck) !== 0;
    return reached(cell) || ALL_WAYS.some((way) => reached(nextCell(this.place, cell, way)));
  }

  /** For each duck, whether it can wander to where its eggs could be had. */
  canLayInReach(ducks: readonly number[]): boolean[] {
    const verdicts = new Map<number, boolean>();
    const isDuck = new Set(ducks);
    for (const duck of ducks) {
      const roam = this.spread("duck", duck);
      const reached = roam.some((cell) => this.touches(cell));
      for (const cell of roam) if (isDuck.has(cell)) verdicts.set(cell, reached);
    }
    return ducks.map((duck) => verdicts.get(duck) === true);
  }

  /** A `REACH` bit for each way of travel that gets to a cell, counting ducks and vehicles that no one can come to. */
  survey(): Uint8Array {
    for (const { type, cell } of this.place.things)
      if (type === "duck" || type === "boat" || type === "train") this.spread(type, cell);
    return this.marks;
  }

  private spread(travel: Travel, from: number): Int32Array {
    const { marks, place } = this;
    const bit = REACH[travel];
    const mover = place.bare[travel];
    const isNew = (cell: number): boolean =>
      !((marks[cell] as number) & bit) && (cell === from || mover.canEnter(cell));
    const cells = this.flood.fill(cellAt(place.shape, from), isNew);
    for (const cell of cells) marks[cell] = (marks[cell] as number) | bit;
    return cells;
  }

  private explore(travel: Travel, from: number): void {
    const { place, marks } = this;
    for (const cell of this.spread(travel, from)) {
      for (const way of ALL_WAYS) {
        const beside = nextCell(place, cell, way);
        if (travel === "foot") this.use(beside);
        else if (!((marks[beside] as number) & REACH.foot) && place.bare.foot.canEnter(beside))
          this.pending.foot.push(beside);
      }
    }
  }

  private use(cell: number): void {
    const { place } = this;
    const vehicle = this.vehicles.get(cell);
    if (vehicle === "boat" || vehicle === "train") {
      this.pending[vehicle].push(cell);
    } else if (vehicle === "ufo" && !this.flies) {
      this.flies = true;
      // Only the first cell of each run along a row: the rest is joined to it.
      for (let at = 0, open = false; at < this.marks.length; at++) {
        const landing = place.bare.landing.canEnter(at);
        if (landing && (!open || at % place.map.width === 0)) this.pending.foot.push(at);
        open = landing;
      }
    } else if (place.passages.has(cell)) {
      const exit = this.exitOf(cell);
      if (exit !== undefined) this.pending.foot.push(exit);
    }
  }
}

/** Where a passage that leads to (x, y) would put the player. */
export function arrivalAt(place: Place, { x, y }: { x: number; y: number }): number | undefined {
  const { width, height } = place.map;
  return x < width && y < height ? exitsAt(place, y * width + x)[0] : undefined;
}
