/** Counts the values that a walk through data visits, so that a large state costs more of the budget. */
export interface Tally {
  values: number;
}

/** An object costs about as much to visit as this many numbers. */
export const OBJECT_WEIGHT = 4;

export function isTypedArray(value: object): value is Uint8Array {
  return ArrayBuffer.isView(value) && "length" in value;
}

/**
 * A deep copy, in which an object that is held twice is still one object. Unlike a fork's copy it refuses nothing:
 * functions are shared, and instances keep their class.
 */
export function copy<Value>(value: Value, tally: Tally, copies = new Map<object, unknown>()): Value {
  if (typeof value !== "object" || value === null) return value;
  return (copies.get(value) ?? copyObject(value, tally, copies)) as Value;
}

function copyObject(value: object, tally: Tally, copies: Map<object, unknown>): unknown {
  tally.values += OBJECT_WEIGHT;
  if (Array.isArray(value)) {
    const list = value.slice();
    copies.set(value, list);
    tally.values += list.length;
    for (let at = 0; at < list.length; at++) if (typeof list[at] === "object") list[at] = copy(list[at], tally, copies);
    return list;
  }
  const parent = Object.getPrototypeOf(value);
  if (parent !== Object.prototype) {
    const collection = copyCollection(value, tally, copies);
    if (collection) return collection;
  }
  const record: Record<string, unknown> = { ...value };
  copies.set(value, record);
  for (const key in record) {
    tally.values++;
    if (typeof record[key] === "object") record[key] = copy(record[key], tally, copies);
  }
  return parent === Object.prototype ? record : Object.setPrototypeOf(record, parent);
}

function copyCollection(value: object, tally: Tally, copies: Map<object, unknown>): object | undefined {
  if (value instanceof Map) {
    const map = new Map();
    copies.set(value, map);
    tally.values += 4 * value.size;
    for (const [key, item] of value) map.set(copy(key, tally, copies), copy(item, tally, copies));
    return map;
  }
  if (value instanceof Set) {
    const set = new Set();
    copies.set(value, set);
    tally.values += 2 * value.size;
    for (const item of value) set.add(copy(item, tally, copies));
    return set;
  }
  if (!isTypedArray(value)) return undefined;
  tally.values += value.length >> 3;
  // Two views of one buffer must still see each other's writes.
  const buffer = (copies.get(value.buffer) ?? value.buffer.slice(0)) as ArrayBuffer;
  const Kind = Reflect.get(globalThis, value[Symbol.toStringTag]) as Uint8ArrayConstructor;
  const view = Object.setPrototypeOf(new Kind(buffer, value.byteOffset, value.length), Object.getPrototypeOf(value));
  copies.set(value.buffer, buffer).set(value, view);
  return view;
}

/** For commands, which are small, are JSON, and are copied on every tick. */
export function copyJson<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyJson) as Value;
  const record = { ...value };
  for (const key in record) if (typeof record[key] === "object") record[key] = copyJson(record[key]);
  return record;
}
