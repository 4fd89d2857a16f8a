import { type Copies, copierFor } from "./crowd-copier.js";
import { hashState } from "./hash.js";

/** From this many items, a list is worth a copier of its own. */
const CROWD = 32;

/** Thrown at what only `structuredClone` can copy. */
const UNUSUAL = Symbol();

/**
 * A copy of plain data that shares nothing with it. An object that is held in two places is one object in the copy too.
 *
 * @throws TypeError if it holds a function or an instance of a class, which a copy would lose.
 */
export function copyState<Data>(data: Data): Data {
  try {
    return copyOf(data, new Map()) as Data;
  } catch (error) {
    if (error !== UNUSUAL) throw error;
    // It names the member that is not plain data, if there is one.
    hashState(data);
    return structuredClone(data);
  }
}

function copyOf(value: unknown, copies: Copies): unknown {
  if (typeof value === "function") throw UNUSUAL;
  if (typeof value !== "object" || value === null) return value;
  const known = copies.get(value);
  if (known) return known;
  if (Array.isArray(value)) return copyList(value, copies);
  if (Object.getPrototypeOf(value) !== Object.prototype) return copyCollection(value, copies);
  const copy: Record<string, unknown> = { ...value };
  copies.set(value, copy);
  for (const key in copy) {
    const member = copy[key];
    if (typeof member === "object" || typeof member === "function") copy[key] = copyOf(member, copies);
  }
  return copy;
}

function copyList(list: unknown[], copies: Copies): unknown[] {
  const copy = list.slice();
  copies.set(list, copy);
  const copyItem = list.length >= CROWD ? copierFor(list[0], copyOf) : copyOf;
  for (let at = 0; at < copy.length; at++) {
    const item = copy[at];
    if (typeof item === "object" || typeof item === "function") copy[at] = copyItem(item, copies);
  }
  return copy;
}

function copyCollection(value: object, copies: Copies): unknown {
  if (value instanceof Map) {
    const copy = new Map();
    copies.set(value, copy);
    for (const [key, item] of value) copy.set(copyOf(key, copies), copyOf(item, copies));
    return copy;
  }
  if (value instanceof Set) {
    const copy = new Set();
    copies.set(value, copy);
    for (const item of value) copy.add(copyOf(item, copies));
    return copy;
  }
  if (Object.getPrototypeOf(value) === null) {
    const copy = Object.create(null);
    copies.set(value, copy);
    for (const [key, member] of Object.entries(value)) copy[key] = copyOf(member, copies);
    return copy;
  }
  // Two views of one buffer must still see each other's writes.
  if (!isTypedArray(value) || copies.has(value.buffer)) throw UNUSUAL;
  // Its own `slice` would do, but for Node's Buffer, whose slice is no copy.
  const copy = Uint8Array.prototype.slice.call(value);
  copies.set(value, copy).set(value.buffer, copy.buffer);
  return copy;
}

/** Of any element type. */
export function isTypedArray(value: object): value is Uint8Array {
  return ArrayBuffer.isView(value) && "length" in value;
}
