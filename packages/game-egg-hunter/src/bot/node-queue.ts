const NODES = 0x8000000;

/** A binary heap of nodes by cost. Equal costs come out by node, so the order is the same everywhere. */
export class NodeQueue {
  size = 0;
  /** Of the node that came out last. */
  cost = 0;
  private keys = new Float64Array(1024);

  push(node: number, cost: number): void {
    if (this.size === this.keys.length) {
      const larger = new Float64Array(2 * this.size);
      larger.set(this.keys);
      this.keys = larger;
    }
    const { keys } = this;
    const key = cost * NODES + node;
    let at = this.size++;
    for (; at > 0 && (keys[(at - 1) >> 1] as number) > key; at = (at - 1) >> 1)
      keys[at] = keys[(at - 1) >> 1] as number;
    keys[at] = key;
  }

  pop(): number {
    const { keys } = this;
    const first = keys[0] as number;
    const size = --this.size;
    const key = keys[size] as number;
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && (keys[child + 1] as number) < (keys[child] as number)) child++;
      if ((keys[child] as number) >= key) break;
      keys[at] = keys[child] as number;
      at = child;
    }
    keys[at] = key;
    this.cost = Math.floor(first / NODES);
    return first - this.cost * NODES;
  }
}
