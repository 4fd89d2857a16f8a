import { MAX_DEPTH } from "../limits.js";
import type { Properties, PropertyValue } from "../model.js";
import type { Place } from "../reading/place.js";
import type { Reading } from "../reading/reading.js";
import { quoted, Refusal } from "../reading/refusal.js";
import { colorOf } from "./color.js";
import type { Property } from "./shapes.js";

const FLAGS = new Map([
  ["true", true],
  ["1", true],
  ["false", false],
  ["0", false],
]);

/** What a value spends of the limit on items. Text counts once more for each 64 characters. */
export function itemsIn(value: PropertyValue): number {
  if (typeof value === "string") return 1 + (value.length >> 6);
  if (typeof value !== "object" || value === null) return 1;
  return Object.entries(value).reduce((sum, [name, each]) => sum + (name.length >> 6) + Math.max(1, itemsIn(each)), 0);
}

/** The names are sorted, since Tiled's formats differ in their order and a game's state may be hashed. */
export function recordOf(entries: Iterable<readonly [string, PropertyValue]>): Properties {
  return Object.fromEntries([...new Map(entries)].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The later ones win. */
export const merged = (...all: readonly Properties[]): Properties => recordOf(all.flatMap(Object.entries));

function readValue(property: Property, what: string, place: Place, reading: Reading): PropertyValue {
  const wrong = (value: unknown, expected: string): Refusal =>
    new Refusal("bad-property", `${what}: it is ${quoted(value)}, and should be ${expected}`, { place });

  function numberOf(value: unknown): number {
    const number = typeof value === "string" && value.trim() ? Number(value) : value;
    if (typeof number === "number" && Number.isFinite(number)) return number + 0;
    throw wrong(value, "a number");
  }

  function typed(type: unknown, value: unknown, depth: number): PropertyValue {
    if (depth > MAX_DEPTH)
      throw new Refusal("past-limit", `${what}: it is nested more than ${MAX_DEPTH} deep`, { place });
    if (type === "object" && value === "") return 0;
    if (type === "int" || type === "float" || type === "object" || typeof value === "number") return numberOf(value);
    if (type === "bool") {
      const flag = typeof value === "object" ? undefined : FLAGS.get(String(value).toLowerCase());
      if (flag === undefined) throw wrong(value, "true or false");
      return flag;
    }
    if (typeof value === "string") {
      if (value && type === "color") return colorOf(value, what, place);
      return value && type === "file" ? reading.relativePath(value, place) : value;
    }
    if (Array.isArray(value)) {
      return value.map((item) =>
        item && Object.hasOwn(item, "value")
          ? typed(item.type, item.value, depth + 1)
          : typed(undefined, item, depth + 1),
      );
    }
    if (typeof value !== "object" || value === null) return typeof value === "boolean" ? value : null;
    return recordOf(Object.entries(value).map(([name, member]) => [name, typed(undefined, member, depth + 1)]));
  }

  return typed(property.type, property.value, 0);
}

/** The properties of the thing at `place`. */
export function readProperties(
  { properties = [] }: { readonly properties?: readonly Property[] },
  what: string,
  place: Place,
  reading: Reading,
): Properties {
  const record = recordOf(
    properties.map((property, index) => [
      property.name,
      readValue(property, `${what}, property ${quoted(property.name)}`, place.at("properties", index), reading),
    ]),
  );
  reading.spendItems(itemsIn(record), place);
  return record;
}
