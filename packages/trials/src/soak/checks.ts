export function ensure(holds: unknown, rule: string): asserts holds {
  if (!holds) throw new Error(`it is not true that ${rule}`);
}

export function ensureEqual(found: unknown, expected: unknown, what: string): void {
  if (found !== expected) throw new Error(`${what}: ${found}, where ${expected} was expected`);
}

export function ensureWithin(value: number, least: number, most: number, what: string): void {
  if (!(value >= least && value <= most)) throw new Error(`${what}: ${value}, outside ${least} to ${most}`);
}

/** Each id is used once, and is below the next to be given. */
export function ensureIds(things: readonly { readonly id: number }[], nextId: number): void {
  ensureEqual(new Set(things.map(({ id }) => id)).size, things.length, "distinct ids");
  for (const { id } of things) ensureWithin(id, 1, nextId - 1, "an id");
}
