/** A priority queue: the lowest comes out first. */
export class Heap<Item> {
  private readonly items: Item[] = [];
  private readonly priorities: number[] = [];

  get size(): number {
    return this.items.length;
  }

  get lowest(): number {
    return this.priorities[0] ?? Number.POSITIVE_INFINITY;
  }

  push(item: Item, priority: number): void {
    const { items, priorities } = this;
    let at = items.length;
    for (let parent = (at - 1) >> 1; at > 0 && (priorities[parent] as number) > priority; parent = (at - 1) >> 1) {
      items[at] = items[parent] as Item;
      priorities[at] = priorities[parent] as number;
      at = parent;
    }
    items[at] = item;
    priorities[at] = priority;
  }

  pop(): Item | undefined {
    const { items, priorities } = this;
    const top = items[0];
    const item = items.pop() as Item;
    const priority = priorities.pop() as number;
    const { length } = items;
    if (length === 0) return top;
    let at = 0;
    for (let child = 1; child < length; child = 2 * at + 1) {
      if (child + 1 < length && (priorities[child + 1] as number) < (priorities[child] as number)) child++;
      if ((priorities[child] as number) >= priority) break;
      items[at] = items[child] as Item;
      priorities[at] = priorities[child] as number;
      at = child;
    }
    items[at] = item;
    priorities[at] = priority;
    return top;
  }
}
