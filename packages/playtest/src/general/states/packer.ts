import { hashState } from "@gridcade/render-loop";
import { Holders } from "./holders.js";
import type { Packed } from "./packed.js";
import { type Items, Shape, Slot, UNSEEN } from "./slot.js";
import { Tokens } from "./tokens.js";

/** What packing or unpacking each thing costs, in ticks of a small game. */
export const COST = { container: 0.08, member: 0.015, item: 0.0015, change: 0.015 } as const;
const BYTES_A_SLOT = 160;

/**
 * Packs the saved states of one game. Most of a state never changes, such as a level that it holds, so a packed one
 * takes a few numbers, and those are all that a search has to hash or compare.
 */
export class Packer {
  readonly slots: Slot[] = [];
  readonly tokens = new Tokens();
  readonly root: Slot = this.addSlot(UNSEEN, undefined, undefined);
  /** Of the last state that was packed. */
  cost = 0;
  packings = 0;
  /** Whether any state has held one object in two places. */
  hasAliases = false;
  private out: number[] = [];
  private shapeBytes = 0;
  private readonly holders = new Holders();
  private readonly listShapes = new Map<object | null, Shape>();

  get bytes(): number {
    return this.tokens.bytes + this.shapeBytes + BYTES_A_SLOT * this.slots.length;
  }

  /** @throws TypeError if it is not plain data. */
  pack(saved: unknown): Packed {
    this.out = [];
    this.cost = 0;
    this.packings++;
    this.holders.clear();
    try {
      this.visit(this.root, saved);
    } catch (error) {
      // It names the member.
      hashState(saved);
      throw error;
    }
    this.cost += COST.change * this.out.length;
    return this.out;
  }

  private addSlot(first: unknown, parent: Slot | undefined, within: Slot | undefined): Slot {
    const slot = new Slot(this.slots.length, isContainer(first) ? UNSEEN : first, parent, within);
    this.slots.push(slot);
    return slot;
  }

  private note(slot: Slot, value: unknown): void {
    if (slot.first === UNSEEN) slot.first = value;
    else if (value !== slot.first && !Object.is(value, slot.first)) this.out.push(slot.id, this.tokens.tokenOf(value));
  }

  private visit(slot: Slot, value: unknown): void {
    if (isContainer(value)) this.visitContainer(slot, value);
    else this.note(slot, value);
  }

  private visitContainer(slot: Slot, value: object): void {
    const holder = this.holders.meet(value, slot);
    if (holder) {
      this.hasAliases = true;
      holder.alias ??= new Shape(null, undefined, holder);
      this.note(slot, holder.alias);
      return;
    }
    this.cost += COST.container;
    const changes = this.out.length;
    const prototype = Array.isArray(value) ? Array.prototype : Object.getPrototypeOf(value);
    if (prototype === Array.prototype) this.visitList(slot, prototype, value as unknown[]);
    else if (prototype === Object.prototype || !prototype || !Object.getPrototypeOf(prototype))
      this.visitObject(slot, prototype, value as Record<string, unknown>);
    else this.visitList(slot, prototype, itemsOf(value));
    slot.untouched = this.out.length === changes ? value : undefined;
    slot.packing = this.packings;
  }

  private visitObject(slot: Slot, prototype: object | null, object: Record<string, unknown>): void {
    const { lastShape } = slot;
    const shape = lastShape && hasKeysOf(lastShape, object) ? lastShape : this.shapeOf(slot, prototype, object);
    this.note(slot, shape);
    let at = 0;
    for (const key in object) {
      const member = shape.slots[at++] as Slot;
      const value = object[key];
      if (value !== member.first) this.visit(member, value);
    }
    this.cost += COST.member * at;
  }

  private shapeOf(slot: Slot, prototype: object | null, object: Record<string, unknown>): Shape {
    const keys = Object.keys(object);
    const name = JSON.stringify(keys);
    this.cost += COST.container * (2 + keys.length);
    slot.shapes ??= new Map();
    slot.members ??= new Map();
    let shape = slot.shapes.get(name);
    if (!shape) {
      shape = new Shape(prototype, keys);
      for (const key of keys) {
        const member = slot.members.get(key) ?? this.addSlot(object[key], slot, slot.within);
        slot.members.set(key, member);
        shape.slots.push(member);
        shape.template[key] = member.first;
      }
      slot.shapes.set(name, shape);
      this.shapeBytes += 400 + 64 * keys.length;
    }
    slot.lastShape = shape;
    return shape;
  }

  private visitList(slot: Slot, prototype: object, list: ArrayLike<unknown>): void {
    if (slot.listShape?.prototype !== prototype) {
      if (!this.listShapes.has(prototype)) this.listShapes.set(prototype, new Shape(prototype));
      slot.listShape = this.listShapes.get(prototype);
    }
    this.note(slot, slot.listShape);
    const { length } = list;
    slot.items ??= { length: this.addSlot(length, slot, slot.within), firsts: [], slots: [], nested: [] };
    const { items } = slot;
    const { firsts } = items;
    this.note(items.length, length);
    if (length !== items.length.first) items.length.varies = true;
    for (let at = firsts.length; at < length; at++) {
      const isNested = isContainer(list[at]);
      firsts.push(isNested ? UNSEEN : list[at]);
      if (isNested) items.nested.push(at);
    }
    for (let at = 0; at < length; at++) {
      const item = list[at];
      if (item !== firsts[at]) this.visit(items.slots[at] ?? this.addItem(items, at), item);
    }
    this.cost += COST.item * length;
  }

  private addItem(items: Items, index: number): Slot {
    const slot = this.addSlot(items.firsts[index], items.length.parent, items.length);
    slot.list = items;
    slot.index = index;
    items.slots[index] = slot;
    return slot;
  }
}

function isContainer(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

function hasKeysOf({ keys = [] }: Shape, object: object): boolean {
  let at = 0;
  for (const key in object) if (key !== keys[at++]) return false;
  return at === keys.length;
}

function itemsOf(value: object): ArrayLike<unknown> {
  if (value instanceof Set) return [...value];
  if (ArrayBuffer.isView(value) && "length" in value) return value as Uint8Array;
  if (!(value instanceof Map)) throw new TypeError("a state must be plain data");
  const items: unknown[] = [];
  for (const [key, item] of value) items.push(key, item);
  return items;
}
