import { deflateSync, inflateSync } from "fflate";
import { type Area, between, overlap } from "./area.js";

/** Changes are tracked, stored and announced by squares of this side. */
const SIDE = 16;
const SQUARE = SIDE * SIDE;

/** Some squares, before XOR after, deflated. Applying it twice undoes it. */
export interface Patch {
  /** Each is `z * squares in a layer + square`. */
  readonly squares: Int32Array;
  readonly packed: Uint8Array;
}

/** A map's cells as they stand, and as they were at the last commit. Work goes by the squares touched since. */
export class Grid {
  readonly committed: readonly Int16Array[];
  /** A layer that has never held anything need not be searched or copied. */
  readonly used: boolean[];
  private readonly across: number;
  private readonly count: number;
  private readonly isTouched: Uint8Array;
  private touched: number[] = [];
  private readonly isStale: Uint8Array;
  private stale: number[] = [];
  private left = Infinity;
  private top = Infinity;
  private right = -1;
  private bottom = -1;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly layers: readonly Int16Array[],
  ) {
    this.committed = layers.map((layer) => layer.slice());
    this.used = layers.map((layer) => {
      for (let cell = 0; cell < layer.length; cell++) if (layer[cell] !== -1) return true;
      return false;
    });
    this.across = Math.ceil(width / SIDE);
    this.count = this.across * Math.ceil(height / SIDE);
    this.isTouched = new Uint8Array(layers.length * this.count);
    this.isStale = new Uint8Array(this.count);
  }

  at(z: number, cell: number): number {
    return this.layers[z]?.[cell] ?? -1;
  }

  topmost(cell: number, layers: readonly number[]): number | undefined {
    const filled = layers.filter((z) => this.at(z, cell) !== -1);
    return filled.length > 0 ? Math.max(...filled) : undefined;
  }

  set(z: number, cell: number, element: number): void {
    const layer = this.layers[z] as Int16Array;
    if (layer[cell] === element) return;
    layer[cell] = element;
    const y = (cell / this.width) | 0;
    const x = cell - y * this.width;
    const square = ((y / SIDE) | 0) * this.across + ((x / SIDE) | 0);
    if (!this.isTouched[z * this.count + square]) {
      this.isTouched[z * this.count + square] = 1;
      this.touched.push(z * this.count + square);
      this.used[z] = true;
    }
    this.markStale(square, x, y);
  }

  /** Back to the last commit. */
  rewind(): void {
    for (const key of this.takeTouched()) {
      const { live, kept, area } = this.squareOf(key);
      for (let y = area.y; y < area.y + area.height; y++) {
        for (let x = area.x, cell = y * this.width + x; x < area.x + area.width; x++, cell++) {
          if (live[cell] === kept[cell]) continue;
          live[cell] = kept[cell] as number;
          this.markStale(key % this.count, x, y);
        }
      }
    }
  }

  /** Gives nothing if every cell is as it was. */
  commit(): Patch | undefined {
    const touched = this.takeTouched();
    const squares: number[] = [];
    const bytes = new Uint8Array(2 * SQUARE * touched.length);
    for (const key of touched) {
      const { live, kept, area } = this.squareOf(key);
      let differs = 0;
      for (let row = 0; row < area.height; row++) {
        const first = (area.y + row) * this.width + area.x;
        for (let cell = first, at = 2 * SQUARE * squares.length + row * SIDE; cell < first + area.width; cell++, at++) {
          const difference = (live[cell] as number) ^ (kept[cell] as number);
          // High bytes are nearly all alike, and pack better by themselves.
          bytes[at] = difference;
          bytes[at + SQUARE] = difference >> 8;
          kept[cell] = live[cell] as number;
          differs |= difference;
        }
      }
      if (differs) squares.push(key);
    }
    if (squares.length === 0) return undefined;
    const packed = deflateSync(bytes.subarray(0, 2 * SQUARE * squares.length), { level: 1 });
    return { squares: Int32Array.from(squares), packed };
  }

  /** Only between commits. */
  apply({ squares, packed }: Patch): void {
    const bytes = inflateSync(packed, { out: new Uint8Array(2 * SQUARE * squares.length) });
    for (const [index, key] of squares.entries()) {
      const { live, kept, area } = this.squareOf(key);
      this.used[Math.floor(key / this.count)] = true;
      for (let row = 0; row < area.height; row++) {
        for (let column = 0, at = 2 * SQUARE * index + row * SIDE; column < area.width; column++, at++) {
          const difference = (bytes[at] as number) | ((bytes[at + SQUARE] as number) << 8);
          if (difference === 0) continue;
          const cell = (area.y + row) * this.width + area.x + column;
          live[cell] = kept[cell] = (kept[cell] as number) ^ difference;
          this.markStale(key % this.count, area.x + column, area.y + row);
        }
      }
    }
  }

  /** Rectangles that hold every cell changed since the last call. */
  takeStale(): Area[] {
    const bounds = between({ x: this.left, y: this.top }, { x: this.right, y: this.bottom });
    const squares = this.stale.sort((a, b) => a - b);
    const areas: { x: number; y: number; width: number; height: number }[] = [];
    const above = new Map<number, (typeof areas)[number]>();
    for (let at = 0; at < squares.length; at++) {
      const first = squares[at] as number;
      let end = first + 1;
      for (; squares[at + 1] === end && end % this.across !== 0; end++) at++;
      this.isStale.fill(0, first, end);
      const run = { ...this.cornerOf(first), width: (end - first) * SIDE, height: SIDE };
      const taller = above.get(first - this.across);
      if (taller?.width === run.width) taller.height += SIDE;
      else areas.push(run);
      above.set(first, taller?.width === run.width ? taller : run);
    }
    [this.stale, this.left, this.top, this.right, this.bottom] = [[], Infinity, Infinity, -1, -1];
    return areas.flatMap((area) => overlap(area, bounds) ?? []);
  }

  private markStale(square: number, x: number, y: number): void {
    if (!this.isStale[square]) {
      this.isStale[square] = 1;
      this.stale.push(square);
    }
    if (x < this.left) this.left = x;
    if (x > this.right) this.right = x;
    if (y < this.top) this.top = y;
    if (y > this.bottom) this.bottom = y;
  }

  private takeTouched(): number[] {
    const { touched } = this;
    for (const key of touched) this.isTouched[key] = 0;
    this.touched = [];
    return touched;
  }

  private cornerOf(square: number): { x: number; y: number } {
    return { x: (square % this.across) * SIDE, y: Math.floor(square / this.across) * SIDE };
  }

  private squareOf(key: number): { live: Int16Array; kept: Int16Array; area: Area } {
    const z = Math.floor(key / this.count);
    const { x, y } = this.cornerOf(key % this.count);
    const area = { x, y, width: Math.min(SIDE, this.width - x), height: Math.min(SIDE, this.height - y) };
    return { live: this.layers[z] as Int16Array, kept: this.committed[z] as Int16Array, area };
  }
}
