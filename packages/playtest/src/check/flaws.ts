import { isTypedArray, OBJECT_WEIGHT, type Tally } from "./copy.js";
import type { Path } from "./path.js";

/** What a saved state should not hold. */
export interface Flaws {
  readonly nan: Path[];
  /** Only named members: in a list, such as one of distances, it is a common way to say "none". */
  readonly infinite: Path[];
  readonly notPlain: { readonly path: Path; readonly what: string }[];
}

/** As deep as a replay's hash goes. */
const DEEPEST = 500;

export function flawsIn(saved: unknown, tally: Tally): Flaws {
  const flaws: Flaws = { nan: [], infinite: [], notPlain: [] };
  const path: Path[number][] = [];
  const holders: object[] = [];
  let hasCycle = false;

  function member(step: Path[number], value: unknown): void {
    if (typeof value === "number" ? value - value === 0 : typeof value === "string" || typeof value === "boolean")
      return;
    path.push(step);
    visit(value);
    path.pop();
  }

  function refuse(what: string): void {
    flaws.notPlain.push({ path: path.slice(0, 12), what });
  }

  function visitObject(value: object): void {
    const parent = Object.getPrototypeOf(value);
    const typed = parent !== Object.prototype && isTypedArray(value);
    const isCollection = Array.isArray(value) || value instanceof Map || value instanceof Set;
    const base = parent && Object.getPrototypeOf(parent);
    if (!typed && base && (!isCollection || Object.getPrototypeOf(base)))
      refuse(`an instance of ${parent.constructor?.name || "a class"}`);
    if (typed && !value[Symbol.toStringTag].startsWith("Float")) {
      if (value[Symbol.toStringTag].startsWith("Big")) refuse("bigints");
      tally.values += value.length >> 3;
    } else if (typed || Array.isArray(value)) {
      tally.values += typed ? value.length >> 3 : value.length;
      for (let at = 0; at < value.length; at++) member(at, value[at]);
    } else if (value instanceof Map) {
      tally.values += 4 * value.size;
      for (const [key, item] of value) for (const part of [key, item]) member({ key }, part);
    } else if (value instanceof Set) {
      tally.values += 2 * value.size;
      let at = 0;
      for (const item of value) member(at++, item);
    } else {
      for (const key of Object.keys(value)) {
        tally.values++;
        member(key, (value as Record<string, unknown>)[key]);
      }
    }
  }

  function visit(value: unknown): void {
    if (value === null || value === undefined || hasCycle) return;
    if (typeof value === "object") {
      hasCycle = holders.includes(value) || holders.length > DEEPEST;
      if (hasCycle) refuse("a cycle");
      else {
        tally.values += OBJECT_WEIGHT;
        holders.push(value);
        visitObject(value);
        holders.pop();
      }
    } else if (typeof value === "number") {
      if (Number.isNaN(value)) flaws.nan.push([...path]);
      else if (!Number.isFinite(value) && typeof path.at(-1) === "string") flaws.infinite.push([...path]);
    } else if (typeof value !== "string" && typeof value !== "boolean") refuse(`a ${typeof value}`);
  }

  visit(saved);
  return flaws;
}
