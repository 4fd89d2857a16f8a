import type { Slot } from "./slot.js";

/** Up to here a scan is sooner than a map, which must first give each new object a hash. */
const MOST_SCANNED = 128;

/** The slot in which each container of a state was first met. */
export class Holders {
  private containers: object[] = [];
  private readonly slots: Slot[] = [];
  private readonly rest = new Map<object, Slot>();

  clear(): void {
    this.containers = [];
    if (this.rest.size > 0) this.rest.clear();
  }

  /** Gives the slot that already holds it, or else notes that this one does. */
  meet(container: object, slot: Slot): Slot | undefined {
    const { containers, slots, rest } = this;
    const at = containers.indexOf(container);
    if (at >= 0) return slots[at];
    if (containers.length < MOST_SCANNED) {
      slots[containers.push(container) - 1] = slot;
      return undefined;
    }
    const holder = rest.get(container);
    if (!holder) rest.set(container, slot);
    return holder;
  }
}
