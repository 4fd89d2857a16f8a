import { NEIGHBOURS } from "@gridcade/game-egg-hunter/maps";
import { type Cell, createDistanceField, createFlood, type DistanceField } from "@gridcade/grid-collision";
import { Ground, type Plan } from "./plan.js";

/** A trail would rather go this many cells round than one along the shore. */
const COAST_COST = 4;

const Use = { free: 0, keptClear: 1, closed: 2 } as const;

/** Tracks where objects may be placed on a plan, so that none blocks the way between walkable cells. */
export class Placement {
  /** Every cell that could be walked to at first, nearest to the start first. */
  readonly walk: Int32Array;
  /** From a cell to those north, east, south and west of it. */
  readonly sides: readonly number[];
  private readonly ring: readonly number[];
  private readonly uses: Uint8Array;
  private readonly homeward: DistanceField;

  constructor(readonly plan: Plan) {
    const { ground, width } = plan;
    const steps = NEIGHBOURS.map(([byX, byY]) => byY * width + byX);
    this.sides = steps.slice(0, 4);
    this.ring = this.sides.flatMap((side, at) => [side, steps[4 + at] as number]);
    this.walk = createFlood(plan).fill(
      plan.start,
      (cell) => ground[cell] === Ground.land || ground[cell] === Ground.pier || ground[cell] === Ground.trail,
    );
    this.uses = new Uint8Array(ground.length).fill(Use.closed);
    const costs = new Uint8Array(ground.length).fill(1);
    for (const cell of this.walk) {
      this.uses[cell] = Use.free;
      if (!this.isInland(cell)) costs[cell] = COAST_COST;
    }
    this.homeward = createDistanceField({ ...plan, blocked: this.uses.slice(), costs });
    this.homeward.compute([plan.start]);
    for (const cell of this.walk) if (ground[cell] === Ground.pier) this.keepClear(cell, true);
  }

  isOpen(cell: number): boolean {
    return this.uses[cell] === Use.free || this.uses[cell] === Use.keptClear;
  }

  /** Bare land that is not taken or reserved. */
  isFree(cell: number): boolean {
    return this.uses[cell] === Use.free && this.plan.ground[cell] === Ground.land;
  }

  /** Away from the coast, where the turf fills the tile. */
  isInland(cell: number): boolean {
    const { ground } = this.plan;
    return this.ring.every((step) => ground[cell + step] !== Ground.sea && ground[cell + step] !== Ground.pier);
  }

  /** Whether blocking a cell leaves its neighbours connected. */
  canClose(cell: number): boolean {
    if (!this.isFree(cell)) return false;
    let ways = 0;
    for (let at = 0; at < 8; at += 2) {
      const open = (turn: number): boolean => this.isOpen(cell + (this.ring[(at + turn) % 8] as number));
      if (open(0) && !(open(1) && open(2))) ways++;
    }
    return ways <= 1;
  }

  /** Whether there is a way all round these cells. */
  hasRoomFor(cells: readonly number[]): boolean {
    return cells.every(
      (cell) => this.isFree(cell) && this.ring.every((step) => this.isOpen(cell + step)) && this.isInland(cell),
    );
  }

  close(cell: number): void {
    this.uses[cell] = Use.closed;
  }

  keepClear(cell: number, withSides = false): void {
    if (this.isOpen(cell)) this.uses[cell] = Use.keptClear;
    if (withSides) for (const side of this.sides) this.keepClear(cell + side);
  }

  /** Lays a trail from a cell towards the start, until it meets another. */
  layTrail(from: Cell): void {
    const { ground, width } = this.plan;
    for (let at: Cell | undefined = from; at; at = this.homeward.next(at)) {
      const cell = at.y * width + at.x;
      if (ground[cell] === Ground.trail) return;
      if (ground[cell] === Ground.land) ground[cell] = Ground.trail;
    }
  }
}
