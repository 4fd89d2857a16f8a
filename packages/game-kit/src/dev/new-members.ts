type Members = Record<string, unknown>;

/** Stands in a path for any item of a list. */
const ITEM = "[]";

const isRecord = (value: unknown): value is Members =>
  typeof value === "object" && value !== null && !(Symbol.iterator in value);

/** The path of each member of a state, such as `.hero.x` and `.enemies[].health`. */
export function membersOf(saved: unknown): Set<string> {
  const paths = new Set<string>();
  function visit(value: unknown, path: string): void {
    if (Array.isArray(value)) for (const item of value) visit(item, path + ITEM);
    if (!isRecord(value)) return;
    for (const [key, member] of Object.entries(value)) {
      paths.add(`${path}.${key}`);
      visit(member, `${path}.${key}`);
    }
  }
  visit(saved, "");
  return paths;
}

/**
 * A copy of a saved state, with the members that `init` has gained. One that it had before (`known`) was deleted in
 * play, and stays so. An item of a list takes after the initial item with its `id`, or at its index, or the first.
 */
export function withNewMembers(saved: unknown, initial: unknown, known: ReadonlySet<string>): unknown {
  function fill(value: unknown, model: unknown, path: string): void {
    if (Array.isArray(value) && Array.isArray(model)) {
      const byId = new Map(model.flatMap((item) => (item?.id === undefined ? [] : [[item.id, item]])));
      for (const [at, item] of value.entries()) fill(item, byId.get(item?.id) ?? model[at] ?? model[0], path + ITEM);
    }
    if (!isRecord(value) || !isRecord(model)) return;
    for (const [key, member] of Object.entries(model)) {
      if (Object.hasOwn(value, key)) fill(value[key], member, `${path}.${key}`);
      else if (!known.has(`${path}.${key}`)) value[key] = structuredClone(member);
    }
  }
  const copy = structuredClone(saved);
  fill(copy, initial, "");
  return copy;
}
