import { isTypedArray, OBJECT_WEIGHT, type Tally } from "./copy.js";
import type { Path } from "./path.js";

/** Told of each member that differs; it returns true to stop. The path is only valid during the call. */
export type OnDifference = (path: Path, expected: unknown, found: unknown) => boolean;

/** Below this depth, pairs of objects are remembered, so that a cycle ends. */
const SHALLOW = 4;

/** Compares as a replay's hash does: the order of an object's keys and the sign of 0 do not count. */
export function compare(expected: unknown, found: unknown, tally: Tally, onDifference: OnDifference): boolean {
  const path: Path[number][] = [];
  let met: Map<object, Set<object>> | undefined;

  function member(step: Path[number], a: unknown, b: unknown): boolean {
    path.push(step);
    const stop = visit(a, b);
    path.pop();
    return stop;
  }

  function lists(a: ArrayLike<unknown>, b: ArrayLike<unknown>): boolean {
    if (a.length !== b.length) return onDifference(path, a, b);
    tally.values += Array.isArray(a) ? a.length : a.length >> 3;
    for (let at = 0; at < a.length; at++) if (a[at] !== b[at] && member(at, a[at], b[at])) return true;
    return false;
  }

  function records(a: Record<string, unknown>, b: Record<string, unknown>): boolean {
    for (const key of Object.keys(a)) {
      tally.values++;
      if (a[key] !== b[key] && member(key, a[key], b[key])) return true;
    }
    for (const key of Object.keys(b)) if (!(key in a) && member(key, undefined, b[key])) return true;
    return false;
  }

  function collections(a: Set<unknown> | Map<unknown, unknown>, b: typeof a): boolean {
    const [ours, theirs] = [[...a.keys()], [...b.keys()]];
    const differ = ours.length !== theirs.length || ours.some((key, at) => differs(key, theirs[at]));
    tally.values += 2 * ours.length;
    if (differ) return onDifference(path, a, b);
    if (!(a instanceof Map && b instanceof Map)) return false;
    return ours.some((key, at) => member({ key }, a.get(key), b.get(theirs[at])));
  }

  function differs(a: unknown, b: unknown): boolean {
    const outer = onDifference;
    onDifference = () => true;
    const stop = member(0, a, b);
    onDifference = outer;
    return stop;
  }

  function visit(a: unknown, b: unknown): boolean {
    if (a === b) return false;
    if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) {
      const alike = Object.is(a ?? null, b ?? null) || (typeof a === typeof b && /function|symbol/.test(typeof a));
      return !alike && onDifference(path, a, b);
    }
    if (path.length > SHALLOW) {
      met ??= new Map();
      const partners = met.get(a) ?? new Set();
      if (partners.has(b)) return false;
      met.set(a, partners.add(b));
    }
    tally.values += OBJECT_WEIGHT;
    const kind = kindOf(a);
    if (kind !== kindOf(b)) return onDifference(path, a, b);
    if (kind === "list") return lists(a as unknown[], b as unknown[]);
    if (kind === "record") return records(a as Record<string, unknown>, b as Record<string, unknown>);
    return collections(a as Set<unknown>, b as Set<unknown>);
  }

  return visit(expected, found);
}

function kindOf(value: object): "list" | "record" | "map" | "set" {
  if (Array.isArray(value)) return "list";
  if (Object.getPrototypeOf(value) === Object.prototype) return "record";
  if (isTypedArray(value)) return "list";
  return value instanceof Map ? "map" : value instanceof Set ? "set" : "record";
}
