import type { BlockedGrid, Cell } from "../grid.js";
import { HEADING_X, HEADING_Y, Jumps, LONGEST_JUMP } from "./jumps.js";
import type { Path } from "./path.js";

/** A stop is a cell that a jump ended on. These are the places of its numbers in `stops`. */
const X = 0;
const Y = 1;
const HEADING = 2;
const PARENT = 3;
const NEXT_IN_BUCKET = 4;
const FIELDS = 5;

const NONE = -1;
/** Sums of the same steps in another order differ by less than this. */
const ROUNDING = 1e-8;
const BUCKETS_A_STEP = 8;
/** A power of two, and more than one jump can add to an estimate: twice its cost. */
const BUCKETS = 4 * LONGEST_JUMP * BUCKETS_A_STEP;

/**
 * A* over jump points, for even ground that does not wrap. In place of a heap, stops wait in a ring of buckets by their
 * estimated total, newest first. Order within a bucket is loose, so a cell may be reached again more cheaply, and the
 * search ends only when the goal's bucket is empty.
 */
export class JumpSearch {
  private readonly width: number;
  private readonly diagonal: boolean;
  private readonly jumps: Jumps;
  /** Each cell's cheapest stop. It is never cleared: an entry counts only if that stop is at that cell. */
  private readonly stopAt: Int32Array;
  private readonly buckets = new Int32Array(BUCKETS);
  /** With straight steps only, totals differ by twos. */
  private readonly bucketsAStep: number;
  private stops = new Int32Array(64 * FIELDS);
  private spent = new Float64Array(64);
  private count = 0;
  private bucket = 0;
  private goalX = 0;
  private goalY = 0;

  constructor(grid: BlockedGrid, diagonal: boolean) {
    this.width = grid.width;
    this.diagonal = diagonal;
    this.jumps = new Jumps(grid, diagonal);
    this.stopAt = new Int32Array(grid.width * grid.height);
    this.bucketsAStep = diagonal ? BUCKETS_A_STEP : 0.5;
  }

  find(from: Cell, to: Cell, blocked: ArrayLike<number>): Path | undefined {
    const { buckets, stopAt, width } = this;
    this.jumps.beginSearch(blocked);
    buckets.fill(NONE);
    this.goalX = to.x;
    this.goalY = to.y;
    this.count = 0;
    this.bucket = Math.floor(this.estimate(from.x, from.y) * this.bucketsAStep);
    this.reach(from.x, from.y, NONE, NONE, 0);

    let best = NONE;
    for (let taken = 0; taken < this.count; ) {
      const stop = buckets[this.bucket & (BUCKETS - 1)] as number;
      if (stop === NONE) {
        if (best !== NONE) break;
        this.bucket++;
        continue;
      }
      const { stops, spent } = this;
      buckets[this.bucket & (BUCKETS - 1)] = stops[stop * FIELDS + NEXT_IN_BUCKET] as number;
      taken++;
      const x = stops[stop * FIELDS + X] as number;
      const y = stops[stop * FIELDS + Y] as number;
      if (stopAt[y * width + x] !== stop) continue;
      if (x === to.x && y === to.y) best = stop;
      else if (best === NONE || (spent[stop] as number) + this.estimate(x, y) < (spent[best] as number) - ROUNDING) {
        this.jumpFrom(stop, x, y);
      }
    }
    return best === NONE ? undefined : this.pathTo(best);
  }

  private jumpFrom(stop: number, x: number, y: number): void {
    const { jumps, diagonal } = this;
    const came = this.stops[stop * FIELDS + HEADING] as number;
    const spent = this.spent[stop] as number;
    const across = this.goalX - x;
    const down = this.goalY - y;
    let headings = came === NONE ? (diagonal ? 0b11111111 : 0b01010101) : jumps.onward(x, y, came);
    while (headings !== 0) {
      const heading = 31 - Math.clz32(headings);
      headings ^= 1 << heading;
      const byX = HEADING_X[heading] as number;
      const byY = HEADING_Y[heading] as number;
      let steps = jumps.length(x, y, heading);
      // Jumps know no goal. A leading one is cut short level with it, and any other on it.
      let toGoal = 0;
      if (heading & 1) toGoal = Math.min(Math.imul(across, byX), Math.imul(down, byY));
      else if (byX !== 0) toGoal = down === 0 ? Math.imul(across, byX) : 0;
      else if (across === 0 || !diagonal) toGoal = Math.imul(down, byY);
      if (toGoal > 0 && toGoal < Math.abs(steps)) steps = toGoal;
      if (steps < 0) continue;
      this.reach(x + steps * byX, y + steps * byY, heading, stop, spent + (heading & 1 ? steps * Math.SQRT2 : steps));
    }
  }

  private reach(x: number, y: number, heading: number, parent: number, spent: number): void {
    if (this.count === this.spent.length) this.grow();
    const { stops, buckets } = this;
    const cell = y * this.width + x;
    const known = this.stopAt[cell] as number;
    const reached = known < this.count && stops[known * FIELDS + X] === x && stops[known * FIELDS + Y] === y;
    if (reached && spent > (this.spent[known] as number) - ROUNDING) return;

    const stop = this.count++;
    const bucket = Math.max(this.bucket, ((spent + this.estimate(x, y)) * this.bucketsAStep) | 0) & (BUCKETS - 1);
    stops[stop * FIELDS + X] = x;
    stops[stop * FIELDS + Y] = y;
    stops[stop * FIELDS + HEADING] = heading;
    stops[stop * FIELDS + PARENT] = parent;
    stops[stop * FIELDS + NEXT_IN_BUCKET] = buckets[bucket] as number;
    buckets[bucket] = stop;
    this.spent[stop] = spent;
    this.stopAt[cell] = stop;
  }

  private estimate(x: number, y: number): number {
    const across = Math.abs(this.goalX - x);
    const down = Math.abs(this.goalY - y);
    return across + down + (this.diagonal ? (Math.SQRT2 - 2) * Math.min(across, down) : 0);
  }

  private pathTo(end: number): Path {
    const { stops } = this;
    let x = this.goalX;
    let y = this.goalY;
    const cells = [{ x, y }];
    for (let stop = end; stop !== 0; ) {
      const heading = stops[stop * FIELDS + HEADING] as number;
      stop = stops[stop * FIELDS + PARENT] as number;
      const parentX = stops[stop * FIELDS + X];
      const parentY = stops[stop * FIELDS + Y];
      while (x !== parentX || y !== parentY) {
        x -= HEADING_X[heading] as number;
        y -= HEADING_Y[heading] as number;
        cells.push({ x, y });
      }
    }
    return { cost: this.spent[end] as number, cells: cells.reverse() };
  }

  private grow(): void {
    const [stops, spent] = [new Int32Array(2 * this.stops.length), new Float64Array(2 * this.spent.length)];
    stops.set(this.stops);
    spent.set(this.spent);
    this.stops = stops;
    this.spent = spent;
  }
}
