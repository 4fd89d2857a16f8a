/** A set of cells that is emptied in no time, so that a small search on a large grid stays small. */
export class Stamps {
  /** A cell is in the set where its mark is `current`. The hottest loops read these for themselves. */
  readonly marks: Uint16Array;
  current = 1;

  constructor(size: number) {
    this.marks = new Uint16Array(size);
  }

  clear(): void {
    if (++this.current <= 0xffff) return;
    this.marks.fill(0);
    this.current = 1;
  }

  has(cell: number): boolean {
    return this.marks[cell] === this.current;
  }

  add(cell: number): void {
    this.marks[cell] = this.current;
  }
}
