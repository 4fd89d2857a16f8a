import { Heap } from "../heap.js";
import { log2 } from "../log2.js";

interface Region<Item> {
  readonly height: number;
  readonly items: Heap<Item>;
  turns: number;
}

/** Queues that take turns: next is the region that has had fewest, so one that was just reached soon catches up. */
export class Regions<Item> {
  private readonly byKey = new Map<number, Region<Item>>();
  /** Those with items. */
  private readonly waiting = new Heap<Region<Item>>();

  get size(): number {
    return this.byKey.size;
  }

  turnsOf(key: number): number {
    return this.byKey.get(key >> 1)?.turns ?? 0;
  }

  /** @param height A region that is one higher gets twice the turns. */
  add(key: number, height: number, item: Item, priority: number): void {
    let region = this.byKey.get(key >> 1);
    if (!region) {
      region = { height, items: new Heap(), turns: 0 };
      this.byKey.set(key >> 1, region);
    }
    if (region.items.size === 0) this.wait(region);
    region.items.push(item, priority);
  }

  take(isWanted: (item: Item) => boolean): Item | undefined {
    for (let region = this.waiting.pop(); region; region = this.waiting.pop())
      for (let item = region.items.pop(); item; item = region.items.pop()) {
        if (!isWanted(item)) continue;
        region.turns++;
        if (region.items.size > 0) this.wait(region);
        return item;
      }
    return undefined;
  }

  private wait(region: Region<Item>): void {
    this.waiting.push(region, log2(1 + region.turns) - region.height);
  }
}
