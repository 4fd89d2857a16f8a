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

/**
 * Sixteen hexadecimal digits that stand for plain data: objects, arrays, typed arrays, maps and sets. They are the
 * same in every engine, whatever the order of an object's keys. It finds accidents, not forgeries.
 */
export function hashState(state: unknown): string {
  let low = 0x811c9dc5 | 0;
  let high = 0x2545f491;

  const path: string[] = [];

  function refuse(what: string): never {
    const place = ["state", ...path.slice(0, 6)].join(".");
    throw new TypeError(`a state must be plain data, and ${place} holds ${what}; a game's save can leave it out`);
  }

  function word(bits: number): void {
    low = Math.imul(low ^ bits, 0x9e3779b1);
    low = (low << 13) | (low >>> 19);
    high = (Math.imul(high ^ (high >>> 15), 0x85ebca6b) + low) | 0;
  }

  function add(value: unknown): void {
    if (typeof value === "number") {
      word(NUMBER);
      // Whole numbers are the most common; this also makes -0 one with 0, and every NaN one with the others.
      if ((value | 0) === value || Number.isNaN(value)) {
        word(Number.isNaN(value) ? 0x7ff80000 : value);
      } else {
        number.setFloat64(0, value);
        word(number.getInt32(0));
        word(number.getInt32(4));
      }
    } else if (typeof value === "string") {
      word(TEXT + 8 * value.length);
      for (let at = 0; at < value.length; at++) word(value.charCodeAt(at));
    } else if (typeof value === "boolean") {
      word(value ? BOOLEAN + 8 : BOOLEAN);
    } else if (value === null || value === undefined) {
      word(NOTHING);
    } else if (typeof value !== "object") {
      refuse(`a ${typeof value}`);
    } else if (Symbol.iterator in value) {
      word(LIST);
      for (const item of value as Iterable<unknown>) add(item);
      word(-LIST);
    } else {
      // A copy for rewinding would lose its methods.
      const parent = Object.getPrototypeOf(value);
      if (parent && Object.getPrototypeOf(parent)) refuse(`an instance of ${value.constructor.name}`);
      word(RECORD);
      for (const key of sortedKeys(value, path.length)) {
        const member = (value as Record<string, unknown>)[key];
        if (member === undefined) continue;
        add(key);
        if (path.push(key) > DEEPEST) refuse("a cycle");
        add(member);
        path.pop();
      }
      word(-RECORD);
    }
  }

  add(state);
  word(0);
  return [high, low ^ (high >>> 7)].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
