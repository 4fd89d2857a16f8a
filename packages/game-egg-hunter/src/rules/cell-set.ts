/** Some of a map's cells, at a bit each: small enough to build for every fork, and to stay in the processor's cache. */
export class CellSet {
  private readonly words: Int32Array;

  constructor(cells: number) {
    this.words = new Int32Array((cells + 31) >> 5);
  }

  has(cell: number): boolean {
    return ((this.words[cell >> 5] as number) & (1 << cell)) !== 0;
  }

  add(cell: number): void {
    this.words[cell >> 5] = (this.words[cell >> 5] as number) | (1 << cell);
  }

  delete(cell: number): void {
    this.words[cell >> 5] = (this.words[cell >> 5] as number) & ~(1 << cell);
  }

  count(): number {
    let count = 0;
    for (let word of this.words) for (; word !== 0; word &= word - 1) count++;
    return count;
  }
}
