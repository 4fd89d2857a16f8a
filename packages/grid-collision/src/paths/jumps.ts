import type { BlockedGrid } from "../grid.js";
import { isPacked, Snapshot } from "./snapshot.js";

/** Headings go clockwise from north, so the odd ones are diagonal. */
export const HEADING_X = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);
export const HEADING_Y = Int8Array.of(-1, -1, 0, 1, 1, 1, 0, -1);
const EAST = 2;
const WEST = 6;

/** Without a bound, a search of a few steps would scan the whole of an open grid. It also fits a length in a byte. */
export const LONGEST_JUMP = 64;

/**
 * The rules of jump point search, for steps that cut no corner. On even ground most paths have many twins of equal
 * cost. Only the twin that takes its *leading* steps first is followed: the diagonal ones, or with no diagonals the
 * vertical ones. A leading jump looks down the lines that branch from it; any other stops only where a wall ends.
 *
 * Jumps depend on the walls alone, so they are kept from search to search. But a caller may have moved the walls, and
 * checking takes a pass over the grid. So a search scans for itself until it has done about as much work as that pass,
 * and only then checks and uses what is kept. Either way a jump is the same: no path depends on earlier searches.
 */
export class Jumps {
  private readonly width: number;
  private readonly height: number;
  private blocked: ArrayLike<number>;
  private readonly diagonal: boolean;
  /** How many cells can be scanned in the time of a check. */
  private checkCost = 0;
  private snapshot: Snapshot | undefined;
  /** For each cell and heading in use, what `length` gives; 0 until it is known. */
  private kept = new Int8Array(0);
  private checked = false;
  private scanned = 0;

  constructor({ width, height, blocked }: BlockedGrid, diagonal: boolean) {
    this.width = width;
    this.height = height;
    this.blocked = blocked;
    this.diagonal = diagonal;
  }

  /** From here on the walls may differ from those of the last search. */
  beginSearch(blocked: ArrayLike<number>): void {
    if (blocked !== this.blocked) this.snapshot = undefined;
    this.blocked = blocked;
    this.checkCost = blocked.length >> (isPacked(blocked) ? 5 : 2);
    this.checked = false;
    this.scanned = 0;
  }

  leads(heading: number): boolean {
    return (heading & (this.diagonal ? 1 : 3)) === (this.diagonal ? 1 : 0);
  }

  /** The headings, a bit each, by which a search that came to (x, y) has any need to go on. */
  onward(x: number, y: number, heading: number): number {
    const { diagonal } = this;
    let headings = 1 << heading;
    if (this.leads(heading)) {
      return headings | (diagonal ? bit(heading - 1) | bit(heading + 1) : bit(EAST) | bit(WEST));
    }
    // Round the end of a wall that was alongside.
    const byX = HEADING_X[heading] as number;
    const byY = HEADING_Y[heading] as number;
    if (!this.isOpen(x - byX + byY, y - byY - byX)) headings |= bit(heading - 2) | (diagonal ? bit(heading - 1) : 0);
    if (!this.isOpen(x - byX - byY, y - byY + byX)) headings |= bit(heading + 2) | (diagonal ? bit(heading + 1) : 0);
    return headings;
  }

  /** The steps to the next cell worth stopping at; or, if a wall comes first, minus the steps to the wall. */
  length(x: number, y: number, heading: number): number {
    if (!this.checked) {
      if (this.scanned < this.checkCost) return this.scan(x, y, heading);
      this.check();
    }
    const slot = (8 * (y * this.width + x) + heading) >> (this.diagonal ? 0 : 1);
    const known = this.kept[slot] as number;
    if (known !== 0) return known;
    const length = this.scan(x, y, heading);
    this.kept[slot] = length;
    return length;
  }

  private check(): void {
    if (!this.snapshot) {
      this.snapshot = new Snapshot(this.blocked);
      this.snapshot.update();
      this.kept = new Int8Array((this.diagonal ? 8 : 4) * this.blocked.length);
    } else if (this.snapshot.update()) {
      this.kept.fill(0);
    }
    this.checked = true;
  }

  private scan(x: number, y: number, heading: number): number {
    const length = this.leads(heading) ? this.scanLeading(x, y, heading) : this.scanLine(x, y, heading);
    // Setting out costs about as much as a few cells.
    this.scanned += Math.abs(length) + 4;
    return length;
  }

  private scanLeading(fromX: number, fromY: number, heading: number): number {
    const { diagonal } = this;
    const byX = HEADING_X[heading] as number;
    const byY = HEADING_Y[heading] as number;
    const left = diagonal ? heading - 1 : WEST;
    const right = diagonal ? (heading + 1) & 7 : EAST;
    for (let steps = 1, x = fromX + byX, y = fromY + byY; ; steps++, x += byX, y += byY) {
      if (!this.isOpen(x, y) || (diagonal && !(this.isOpen(x - byX, y) && this.isOpen(x, y - byY)))) return -steps;
      if (steps === LONGEST_JUMP || this.length(x, y, left) > 0 || this.length(x, y, right) > 0) return steps;
    }
  }

  private scanLine(x: number, y: number, heading: number): number {
    const { width, height, blocked } = this;
    const byX = HEADING_X[heading] as number;
    const byY = HEADING_Y[heading] as number;
    const stride = byY * width + byX;
    const room = byX > 0 ? width - 1 - x : byX < 0 ? x : byY > 0 ? height - 1 - y : y;
    // At an edge of the grid the line stands in for its missing neighbour, and no wall ends there.
    const near = byX === 0 ? (x > 0 ? -1 : 0) : y > 0 ? -width : 0;
    const far = byX === 0 ? (x < width - 1 ? 1 : 0) : y < height - 1 ? width : 0;
    let cell = y * width + x;
    for (let steps = 1; steps <= room; steps++) {
      const before = cell;
      cell += stride;
      if (blocked[cell]) return -steps;
      if (blocked[before + near] && !blocked[cell + near]) return steps;
      if ((blocked[before + far] && !blocked[cell + far]) || steps === LONGEST_JUMP) return steps;
    }
    return -room - 1;
  }

  private isOpen(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height && !this.blocked[y * this.width + x];
  }
}

function bit(heading: number): number {
  return 1 << (heading & 7);
}
