/** A merge sort of indices, in memory that it keeps: `Array.prototype.sort` would copy its array on each frame. */
export class StableOrder {
  private order = new Int32Array(0);
  private spare = new Int32Array(0);

  /** The indices below `count`, by rising key; those with equal keys stay in order. The next call overwrites it. */
  of(keys: readonly number[], count: number): Int32Array {
    if (this.order.length < count) [this.order, this.spare] = [new Int32Array(2 * count), new Int32Array(2 * count)];
    let { order, spare } = this;
    for (let at = 0; at < count; at++) order[at] = at;
    for (let width = 1; width < count; width *= 2) {
      for (let start = 0; start < count; start += 2 * width) {
        const middle = Math.min(start + width, count);
        const end = Math.min(middle + width, count);
        let left = start;
        let right = middle;
        let to = start;
        while (left < middle && right < end) {
          const first = order[left] as number;
          const second = order[right] as number;
          // By sums, since a processor cannot foresee this branch.
          const swap = +((keys[second] as number) < (keys[first] as number));
          spare[to++] = first + swap * (second - first);
          right += swap;
          left += 1 - swap;
        }
        while (left < middle) spare[to++] = order[left++] as number;
        while (right < end) spare[to++] = order[right++] as number;
      }
      const merged = spare;
      spare = order;
      order = merged;
    }
    return order;
  }
}
