import type { Packed } from "./packed.js";
import { COST, type Packer } from "./packer.js";
import { type Items, Shape, type Slot } from "./slot.js";

/** Builds saved states again from what a packer made of them. */
export class Unpacker {
  /** Of the last state that was unpacked. */
  cost = 0;
  private readonly packer: Packer;
  private unpackings = 0;
  /** The packing whose untouched containers may be taken over. */
  private donor = 0;
  private packed: Packed = [];
  /** The pairs lie in the order in which the slots are met. */
  private at = 0;

  constructor(packer: Packer) {
    this.packer = packer;
  }

  /** @param mayReuse The state that was packed last is as it was then, and is no longer needed. */
  unpack(packed: Packed, mayReuse: boolean): unknown {
    const { slots, hasAliases, packings } = this.packer;
    const unpacking = ++this.unpackings;
    for (let at = 0; at < packed.length; at += 2)
      for (let slot = slots[packed[at] as number]; slot && slot.unpacking !== unpacking; slot = slot.parent)
        slot.unpacking = unpacking;
    this.donor = mayReuse && !hasAliases ? packings : 0;
    this.cost = COST.change * packed.length;
    this.packed = packed;
    this.at = 0;
    return this.valueAt(this.packer.root);
  }

  private nextId(): number {
    return this.at < this.packed.length ? (this.packed[this.at] as number) : -1;
  }

  private valueAt(slot: Slot): unknown {
    if (slot.packing === this.donor && slot.untouched && slot.unpacking !== this.unpackings) return slot.untouched;
    let value = slot.first;
    if (this.nextId() === slot.id) {
      value = this.packer.tokens.valueOf(this.packed[this.at + 1] as number);
      this.at += 2;
    }
    if (!(value instanceof Shape)) return value;
    if (value.sameAs) return value.sameAs.built;
    return value.keys ? this.objectAt(slot, value, value.keys) : this.collectionAt(slot, value.prototype as object);
  }

  private objectAt(slot: Slot, { prototype, slots, template }: Shape, keys: readonly string[]): object {
    const object = prototype ? { ...template } : Object.assign(Object.create(null), template);
    slot.built = object;
    this.cost += COST.container + COST.member * slots.length;
    for (let at = 0; at < slots.length; at++) {
      const member = slots[at] as Slot;
      if (this.nextId() === member.id || typeof member.first === "object")
        object[keys[at] as string] = this.valueAt(member);
    }
    return object;
  }

  private collectionAt(slot: Slot, prototype: object): unknown {
    const items = slot.items as Items;
    const list = items.firsts.slice(0, this.valueAt(items.length) as number);
    const built = prototype === Set.prototype ? new Set() : prototype === Map.prototype ? new Map() : list;
    this.cost += COST.container + COST.item * list.length;
    // Before its items, which may point back at it.
    slot.built = built;
    this.patch(items, list);
    if (built instanceof Set) for (const item of list) built.add(item);
    else if (built instanceof Map) for (let at = 0; at < list.length; at += 2) built.set(list[at], list[at + 1]);
    else if (prototype !== Array.prototype) slot.built = (prototype.constructor as typeof Uint8Array).from(list as []);
    return slot.built;
  }

  /** Visits only the items that are containers or have changed, so that a large grid costs one copy. */
  private patch(items: Items, list: unknown[]): void {
    const { length } = list;
    for (let passed = 0; ; ) {
      const id = this.nextId();
      const next = id < 0 ? undefined : this.packer.slots[id];
      const nested = passed < items.nested.length ? (items.nested[passed] as number) : length;
      const index = Math.min(next?.list === items ? next.index : length, nested);
      if (index >= length) return;
      if (index === nested) passed++;
      list[index] = this.valueAt(items.slots[index] as Slot);
    }
  }
}
