/** The form of a container: an object's keys, a kind of list, or "the object that an earlier slot holds". */
export class Shape {
  /** How a packed state names it. */
  token = 0;
  readonly prototype: object | null;
  readonly keys: readonly string[] | undefined;
  readonly slots: Slot[] = [];
  /** Of an object: its keys with their first values, as an object is cloned sooner than it is filled. */
  readonly template: Record<string, unknown> = {};
  readonly sameAs: Slot | undefined;

  constructor(prototype: object | null, keys?: readonly string[], sameAs?: Slot) {
    this.prototype = prototype;
    this.keys = keys;
    this.sameAs = sameAs;
  }
}

/** The first value of a slot that held a container, until the container's shape is known. */
export const UNSEEN: object = {};

/** What a slot knows of the lists that it has held. */
export interface Items {
  readonly length: Slot;
  /** The first value seen at each index. An item has no slot until it differs from that. */
  readonly firsts: unknown[];
  readonly slots: (Slot | undefined)[];
  /** The indexes that first held a container. */
  readonly nested: number[];
}

/** One place in a game's state, such as `ships[2].x`. */
export class Slot {
  readonly id: number;
  /** The value or the shape that it first held. A packed state lists only what differs from that. */
  first: unknown;
  readonly parent: Slot | undefined;
  /** The length of the innermost list that it lies in. */
  readonly within: Slot | undefined;
  /** Of a list's length: whether it has had two values. */
  varies = false;
  /** Of an item: its list, and where it is in it. */
  list: Items | undefined = undefined;
  index = 0;
  items: Items | undefined = undefined;
  members: Map<string, Slot> | undefined = undefined;
  shapes: Map<string, Shape> | undefined = undefined;
  /** Of the last object and the last list that it held. */
  lastShape: Shape | undefined = undefined;
  listShape: Shape | undefined = undefined;
  /** The shape by which a later slot says that it holds the same object. */
  alias: Shape | undefined = undefined;
  /** The container that was last unpacked here. */
  built: unknown = undefined;
  /** The container that was last packed here if nothing in it had changed, and the number of that packing. */
  untouched: object | undefined = undefined;
  packing = -1;
  /** The number of the last unpacking that had a change to make in it. */
  unpacking = -1;

  constructor(id: number, first: unknown, parent: Slot | undefined, within: Slot | undefined) {
    this.id = id;
    this.first = first;
    this.parent = parent;
    this.within = within;
  }

  /** Whether it lies in a list that loses or gains items, so that its value may be another item's. */
  get shifts(): boolean {
    return this.within !== undefined && (this.within.varies || this.within.shifts);
  }
}
