/**
 * A binary min-heap of cells, in typed arrays that grow as needed and are kept. The root is at 1. Its order among equal
 * keys decides between equal paths, so no other kind of queue can stand in for it.
 */
export class CellHeap {
  size = 0;
  private cells = new Int32Array(256);
  private keys = new Float64Array(256);

  push(cell: number, key: number): void {
    let at = ++this.size;
    if (at === this.cells.length) this.grow();
    const { cells, keys } = this;
    // Of equal keys the newest comes first, which keeps a search running straight at its goal.
    for (let parent = at >> 1; parent > 0 && (keys[parent] as number) >= key; parent >>= 1) {
      cells[at] = cells[parent] as number;
      keys[at] = keys[parent] as number;
      at = parent;
    }
    cells[at] = cell;
    keys[at] = key;
  }

  pop(): number {
    const { cells, keys } = this;
    const top = cells[1] as number;
    const last = this.size--;
    const key = keys[last] as number;
    let at = 1;
    for (let child = 2; child < last; child = at << 1) {
      // A processor guesses badly which child is less, so there is no branch. If it is `last`, that moves up itself.
      child |= +((keys[child | 1] as number) < (keys[child] as number));
      const least = keys[child] as number;
      if (least > key) break;
      cells[at] = cells[child] as number;
      keys[at] = least;
      at = child;
    }
    cells[at] = cells[last] as number;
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
