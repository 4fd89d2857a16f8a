const number = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

const DEEPEST = 500;

// Each kind of value starts with its own word, so that 1, "1" and [1] differ.
const [NOTHING, BOOLEAN, NUMBER, TEXT, LIST, RECORD] = [1, 2, 3, 4, 5, 6];

/** What objects with the same keys in the same order have in common. */
interface Shape {
  readonly keys: readonly string[];
  /** Places in `keys`, in the order of the sorted keys. */
  readonly order: readonly number[];
}

const MOST_SHAPES = 8;
/** At each depth, the shapes met lately. A state has few, and comparing keys is quicker than sorting them. */
const shapes: Shape[][] = [];

/** The shape that has the first `count` of these keys. */
function shapeOf(found: readonly string[], count: number, depth: number): Shape {
  shapes[depth] ??= [];
  const known = shapes[depth];
  for (const shape of known) {
    if (shape.keys.length !== count) continue;
    let same = 0;
    while (same < count && shape.keys[same] === found[same]) same++;
    if (same === count) return shape;
  }
  return remember(found.slice(0, count), known);
}

function remember(keys: readonly string[], known: Shape[]): Shape {
  const order = [...keys.keys()].sort((a, b) => ((keys[a] as string) < (keys[b] as string) ? -1 : 1));
  const shape = { keys, order };
  if (known.unshift(shape) > MOST_SHAPES) known.pop();
  return shape;
}

function mixLow(low: number, bits: number): number {
  const product = Math.imul(low ^ bits, 0x9e3779b1);
  return (product << 13) | (product >>> 19);
}

function mixHigh(high: number, low: number): number {
  return (Math.imul(high ^ (high >>> 15), 0x85ebca6b) + low) | 0;
}

class Hasher {
  low = 0x811c9dc5 | 0;
  high = 0x2545f491;
  private readonly path: string[] = [];
  /** The keys of the object in hand, and at each depth its members. They are reused, so an object leaves no garbage. */
  private readonly keys: string[] = [];
  private readonly members: unknown[][] = [];

  private refuse(what: string): never {
    const place = ["state", ...this.path.slice(0, 6)].join(".");
    throw new TypeError(`a state must be plain data, and ${place} holds ${what}; a game's save can leave it out`);
  }

  word(bits: number): void {
    this.low = mixLow(this.low, bits);
    this.high = mixHigh(this.high, this.low);
  }

  add(value: unknown): void {
    if (typeof value === "number") this.number(value);
    else if (typeof value === "string") this.text(value);
    else if (typeof value === "boolean") this.boolean(value);
    else if (value === null || value === undefined) this.word(NOTHING);
    else if (typeof value !== "object") this.refuse(`a ${typeof value}`);
    else if (Symbol.iterator in value) this.list(value as Iterable<unknown>);
    else this.record(value as Record<string, unknown>);
  }

  private number(value: number): void {
    this.word(NUMBER);
    // Whole numbers are the most common; this also makes -0 one with 0, and every NaN one with the others.
    if ((value | 0) === value) this.word(value | 0);
    else if (Number.isNaN(value)) this.word(0x7ff80000);
    else {
      number.setFloat64(0, value);
      this.word(number.getInt32(0));
      this.word(number.getInt32(4));
    }
  }

  /** Most words are the letters of keys, so here the two halves stay in registers. */
  private text(text: string): void {
    let low = mixLow(this.low, TEXT + 8 * text.length);
    let high = mixHigh(this.high, low);
    for (let at = 0; at < text.length; at++) {
      low = mixLow(low, text.charCodeAt(at));
      high = mixHigh(high, low);
    }
    this.low = low;
    this.high = high;
  }

  private boolean(value: boolean): void {
    this.word(value ? BOOLEAN + 8 : BOOLEAN);
  }

  private list(items: Iterable<unknown>): void {
    this.word(LIST);
    for (const item of items) this.add(item);
    this.word(-LIST);
  }

  private record(value: Record<string, unknown>): void {
    // A copy for rewinding would lose its methods.
    const parent = Object.getPrototypeOf(value);
    if (parent && parent !== Object.prototype && Object.getPrototypeOf(parent)) {
      this.refuse(`an instance of ${value.constructor.name}`);
    }
    const depth = this.path.length;
    this.members[depth] ??= [];
    const members = this.members[depth];
    let count = 0;
    // Within this loop V8 reads a member by its place, and does not look up its key.
    for (const key in value) {
      // biome-ignore lint/suspicious/noPrototypeBuiltins: V8 makes this form free here, and not `Object.hasOwn`
      if (!Object.prototype.hasOwnProperty.call(value, key)) continue;
      this.keys[count] = key;
      members[count++] = value[key];
    }

    this.word(RECORD);
    const { keys, order } = shapeOf(this.keys, count, depth);
    for (const at of order) if (members[at] !== undefined) this.member(keys[at] as string, members[at]);
    this.word(-RECORD);
  }

  private member(key: string, value: unknown): void {
    this.text(key);
    // These cannot be refused, and so need no path.
    if (typeof value === "number") this.number(value);
    else if (typeof value === "string") this.text(value);
    else if (typeof value === "boolean") this.boolean(value);
    else {
      if (this.path.push(key) > DEEPEST) this.refuse("a cycle");
      this.add(value);
      this.path.pop();
    }
  }
}

/**
 * Sixteen hexadecimal digits that stand for plain data: objects, arrays, typed arrays, maps and sets. They are the
 * same in every engine, whatever the order of an object's keys. It finds accidents, not forgeries.
 */
export function hashState(state: unknown): string {
  const hasher = new Hasher();
  hasher.add(state);
  hasher.word(0);
  const { low, high } = hasher;
  return hex(high) + hex(low ^ (high >>> 7));
}

function hex(half: number): string {
  // By 16 bits, which V8 converts many times faster than 32.
  return ((half >>> 16) + 0x10000).toString(16).slice(1) + ((half & 0xffff) + 0x10000).toString(16).slice(1);
}
