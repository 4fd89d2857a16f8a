/** A binary min-heap of cells, in typed arrays that grow as needed and are kept. */
export class CellHeap {
  size = 0;
  private cells = new Int32Array(256);
  private keys = new Float64Array(256);

  push(cell: number, key: number): void {
    if (this.size === this.cells.length) this.grow();
    const { cells, keys } = this;
    let at = this.size++;
    // Of equal keys the newest comes first, which keeps a search running straight at its goal.
    for (let parent = (at - 1) >> 1; at > 0 && (keys[parent] as number) >= key; parent = (at - 1) >> 1) {
      cells[at] = cells[parent] as number;
      keys[at] = keys[parent] as number;
      at = parent;
    }
    cells[at] = cell;
    keys[at] = key;
  }

  pop(): number {
    const { cells, keys } = this;
    const top = cells[0] as number;
    const size = --this.size;
    const key = keys[size] as number;
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && (keys[child + 1] as number) < (keys[child] as number)) child++;
      if ((keys[child] as number) > key) break;
      cells[at] = cells[child] as number;
      keys[at] = keys[child] as number;
      at = child;
    }
    cells[at] = cells[size] as number;
    keys[at] = key;
    return top;
  }

  private grow(): void {
    const [cells, keys] = [new Int32Array(2 * this.size), new Float64Array(2 * this.size)];
    cells.set(this.cells);
    keys.set(this.keys);
    this.cells = cells;
    this.keys = keys;
  }
}
