import { isTypedArray } from "./copy.js";

/** What JSON has no form for is `{ "$": kind, "of": content }`. */
interface Tagged {
  readonly $: string;
  readonly of?: unknown;
}

const TYPED_ARRAYS: Record<string, { from(items: Iterable<number>): object }> = {
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};

/**
 * Plain data as JSON data, with nothing lost: typed arrays, maps, sets, `undefined`, `Infinity`, -0, and objects that
 * are held in two places. It must be data that `hashState` accepts.
 */
export function toTaggedJson(data: unknown): unknown {
  /** Each object, by the order in which it was first met. */
  const met = new Map<object, number>();
  const views: Uint8Array[] = [];

  function noteView(view: Uint8Array): void {
    const overlaps = ({ buffer, byteOffset, byteLength }: Uint8Array): boolean =>
      buffer === view.buffer &&
      byteOffset < view.byteOffset + view.byteLength &&
      view.byteOffset < byteOffset + byteLength;
    if (views.some(overlaps)) throw new TypeError("a snapshot cannot hold two typed arrays over the same bytes");
    views.push(view);
  }

  function encode(value: unknown): unknown {
    if (value === undefined) return { $: "undefined" };
    if (Object.is(value, -0)) return { $: "number", of: "-0" };
    if (typeof value === "number") return Number.isFinite(value) ? value : { $: "number", of: String(value) };
    if (typeof value !== "object" || value === null) return value;
    if (met.has(value)) return { $: "same", of: met.get(value) };
    met.set(value, met.size);
    if (Array.isArray(value)) return Array.from(value, (item, at) => (at in value ? encode(item) : { $: "hole" }));
    if (value instanceof Map) return { $: "Map", of: Array.from(value, (entry) => entry.map(encode)) };
    if (value instanceof Set) return { $: "Set", of: Array.from(value, encode) };
    if (isTypedArray(value)) {
      noteView(value);
      return { $: value[Symbol.toStringTag], of: Array.from(value, encode) };
    }
    const members = Object.fromEntries(Object.entries(value).map(([key, member]) => [key, encode(member)]));
    if (Object.getPrototypeOf(value) === null) return { $: "dictionary", of: members };
    return "$" in members ? { $: "object", of: members } : members;
  }

  return encode(data);
}

/** The data that `toTaggedJson` was given. @throws if that did not write this. */
export function fromTaggedJson(json: unknown): unknown {
  const met: object[] = [];

  function meet<Made extends object>(made: Made): Made {
    met.push(made);
    return made;
  }

  function fill(object: object, members: unknown): object {
    // Defined, not assigned: a key may be "__proto__".
    for (const [key, member] of Object.entries(members as object))
      Object.defineProperty(object, key, {
        value: decode(member),
        writable: true,
        enumerable: true,
        configurable: true,
      });
    return object;
  }

  function decodeList(items: unknown[]): unknown[] {
    const list = meet<unknown[]>([]);
    for (const [at, item] of items.entries()) if ((item as Tagged | null)?.$ !== "hole") list[at] = decode(item);
    list.length = items.length;
    return list;
  }

  function decode(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return decodeList(value);
    if (!("$" in value)) return fill(meet({}), value);
    const { $: kind, of } = value as Tagged;
    if (kind === "undefined") return undefined;
    if (kind === "number") return Number(of);
    if (kind === "same") return met[of as number];
    if (kind === "object") return fill(meet({}), of);
    if (kind === "dictionary") return fill(meet(Object.create(null)), of);
    if (kind === "Map") {
      const map = meet(new Map());
      for (const [key, item] of of as unknown[][]) map.set(decode(key), decode(item));
      return map;
    }
    if (kind === "Set") {
      const set = meet(new Set());
      for (const item of of as unknown[]) set.add(decode(item));
      return set;
    }
    const typed = Object.hasOwn(TYPED_ARRAYS, kind) ? TYPED_ARRAYS[kind] : undefined;
    if (!typed) throw new TypeError("it holds a kind of value that is not known");
    return meet(typed.from((of as unknown[]).map(decode) as number[]));
  }

  return decode(json);
}
