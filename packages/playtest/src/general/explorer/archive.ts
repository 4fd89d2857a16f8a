import { nextFloat, type Random } from "@gridcade/random";
import { Heap } from "../heap.js";
import { log2 } from "../log2.js";
import type { Moment } from "../play/player.js";
import { below } from "../play/random-hand.js";

/** A moment that may be played on from. */
export interface Entry {
  /** None until an archive keeps it. */
  moment: Moment | undefined;
  /** The move that was held. */
  readonly move: number;
  /** Its ticks and what it has used up: of two alike, the cheaper is kept. */
  cost: number;
  readonly progress: number;
  /** One for each time that it was played on from, and more for each that soon lost. */
  wear: number;
}

interface Cell {
  readonly height: number;
  visits: number;
  lastRun: number;
  /** The cost of its first entry, which is its cheapest. */
  cheapest: number;
  /** What that was when its visits were last counted from nothing. */
  counted: number;
  readonly details: number[];
  readonly entries: Entry[];
}

const SHORTER = 8;

/** How much dearer than the cheapest of its cell an entry may be: enough to have waited for a ferry. */
function slackOf(cheapest: number): number {
  return 300 + Math.abs(cheapest) / 8;
}

/**
 * States sorted into cells by one way of seeing them. It hands out the cell that play has passed through least, which
 * is where the edge of what has been reached lies. A cell keeps a few states that differ in detail.
 */
export class Archive {
  /** How many entries it holds. */
  size = 0;
  private readonly random: Random;
  private readonly room: number;
  private readonly byKey = new Map<number, Cell>();
  private readonly cells: Cell[] = [];
  private readonly queue = new Heap<Cell>();

  /** @param room How many entries a cell keeps. */
  constructor(random: Random, room: number) {
    this.random = random;
    this.room = room;
  }

  get cellCount(): number {
    return this.cells.length;
  }

  /**
   * Counts a visit, and says whether it keeps the entry.
   *
   * @param height A cell that is one higher gets twice the attention.
   */
  offer(entry: Entry, key: number, detail: number, height: number, run: number): boolean {
    const cell = this.byKey.get(key >> 1) ?? this.addCell(key >> 1, height);
    if (cell.lastRun !== run) cell.visits++;
    cell.lastRun = run;
    const at =
      entry.cost < cell.cheapest ? this.makeCheapest(cell, entry.cost) : this.placeFor(cell, entry, detail >> 1);
    if (at < 0) return false;
    if (at === cell.entries.length) this.size++;
    cell.details[at] = detail >> 1;
    cell.entries[at] = entry;
    return true;
  }

  pick(run: number): Entry | undefined {
    const { random, cells } = this;
    if (cells.length === 0) return undefined;
    const cell = below(random, 5) === 0 ? (cells[below(random, cells.length)] as Cell) : this.leastVisited();
    cell.visits++;
    cell.lastRun = run;
    const { entries, cheapest } = cell;
    const patience = below(random, 2) === 0 ? 10 : slackOf(cheapest);
    const scoreOf = ({ cost, wear }: Entry): number => (cost - cheapest + patience) * (1 + wear);
    let best = entries[0] as Entry;
    for (let draws = Math.min(entries.length - 1, 4); draws > 0; draws--) {
      const other = entries[below(random, entries.length)] as Entry;
      if (scoreOf(other) < scoreOf(best)) best = other;
    }
    return best;
  }

  private makeCheapest(cell: Cell, cost: number): number {
    cell.cheapest = cost;
    // A much shorter way here means shorter ways to all that lies beyond, which a level with a time limit needs.
    if (cost < cell.counted - 10 - Math.abs(cost) / SHORTER) {
      if (cell.visits > 1) this.queue.push(cell, this.priorityOf(Object.assign(cell, { visits: 1 })));
      cell.counted = cost;
    }
    return 0;
  }

  /** Where in its cell an entry that is not the cheapest goes, or -1. */
  private placeFor({ details, entries, cheapest, visits }: Cell, { cost }: Entry, detail: number): number {
    const { random, room } = this;
    const dearest = cheapest + slackOf(cheapest);
    // A cell that is often passed through has little to gain.
    if (cost > dearest || (visits > room && below(random, visits) > room)) return -1;
    const alike = details.indexOf(detail);
    if (alike >= 0) return cost < (entries[alike] as Entry).cost ? alike : -1;
    const at = 1 + below(random, entries.length - 1);
    const old = entries[at];
    if (old && old.cost > dearest) return at;
    if (!old || entries.length < room) return entries.length;
    return cost < old.cost || old.wear >= 2 ? at : -1;
  }

  /** Those of each cell, the cheapest first. */
  entriesByCell(): Entry[][] {
    return this.cells.map(({ entries }) => entries.toSorted((one, other) => one.cost - other.cost));
  }

  private addCell(key: number, height: number): Cell {
    const cheapest = Number.POSITIVE_INFINITY;
    const cell = { height, visits: 0, lastRun: -1, cheapest, counted: cheapest, details: [], entries: [] };
    this.byKey.set(key, cell);
    this.cells.push(cell);
    this.queue.push(cell, this.priorityOf(cell));
    return cell;
  }

  private priorityOf({ visits, height }: Cell): number {
    return log2(1 + visits) - height + nextFloat(this.random) / 2;
  }

  /** Visits are counted with no change to the queue, so its top may have to go back first. */
  private leastVisited(): Cell {
    const { queue } = this;
    for (;;) {
      const cell = queue.pop() as Cell;
      const priority = this.priorityOf(cell);
      const isLeast = priority - 0.5 <= queue.lowest;
      queue.push(cell, priority);
      if (isLeast) return cell;
    }
  }
}
