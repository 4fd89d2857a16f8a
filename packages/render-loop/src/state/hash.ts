const number = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

const DEEPEST = 500;

// Each kind of value starts with its own word, so that 1, "1" and [1] differ.
const [NOTHING, BOOLEAN, NUMBER, TEXT, LIST, RECORD] = [1, 2, 3, 4, 5, 6];

/** At each depth, the keys of the last object, and the same in order. */
const lastKeys: (readonly [keys: string[], sorted: string[]])[] = [];

/** The objects of a list are mostly alike, and comparing their keys is quicker than sorting them. */
function sortedKeys(value: object, depth: number): string[] {
  const keys = Object.keys(value);
  const last = lastKeys[depth];
  if (last?.[0].length === keys.length && keys.every((key, at) => key === last[0][at])) return last[1];
  lastKeys[depth] = [keys, keys.toSorted()];
  return lastKeys[depth][1];
}

class Hasher {
  low = 0x811c9dc5 | 0;
  high = 0x2545f491;
  private readonly path: string[] = [];

  private refuse(what: string): never {
    const place = ["state", ...this.path.slice(0, 6)].join(".");
    throw new TypeError(`a state must be plain data, and ${place} holds ${what}; a game's save can leave it out`);
  }

  word(bits: number): void {
    this.low = Math.imul(this.low ^ bits, 0x9e3779b1);
    this.low = (this.low << 13) | (this.low >>> 19);
    this.high = (Math.imul(this.high ^ (this.high >>> 15), 0x85ebca6b) + this.low) | 0;
  }

  add(value: unknown): void {
    if (typeof value === "number") {
      this.word(NUMBER);
      // Whole numbers are the most common; this also makes -0 one with 0, and every NaN one with the others.
      if ((value | 0) === value || Number.isNaN(value)) {
        this.word(Number.isNaN(value) ? 0x7ff80000 : value);
      } else {
        number.setFloat64(0, value);
        this.word(number.getInt32(0));
        this.word(number.getInt32(4));
      }
    } else if (typeof value === "string") {
      this.word(TEXT + 8 * value.length);
      for (let at = 0; at < value.length; at++) this.word(value.charCodeAt(at));
    } else if (typeof value === "boolean") {
      this.word(value ? BOOLEAN + 8 : BOOLEAN);
    } else if (value === null || value === undefined) {
      this.word(NOTHING);
    } else if (typeof value !== "object") {
      this.refuse(`a ${typeof value}`);
    } else if (Symbol.iterator in value) {
      this.word(LIST);
      for (const item of value as Iterable<unknown>) this.add(item);
      this.word(-LIST);
    } else {
      // A copy for rewinding would lose its methods.
      const parent = Object.getPrototypeOf(value);
      if (parent && Object.getPrototypeOf(parent)) this.refuse(`an instance of ${value.constructor.name}`);
      this.word(RECORD);
      for (const key of sortedKeys(value, this.path.length)) {
        const member = (value as Record<string, unknown>)[key];
        if (member === undefined) continue;
        this.add(key);
        if (this.path.push(key) > DEEPEST) this.refuse("a cycle");
        this.add(member);
        this.path.pop();
      }
      this.word(-RECORD);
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
