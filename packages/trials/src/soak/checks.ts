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

/** The path to the first number in plain data that is not finite. */
function findNonFinite(value: unknown): string | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? undefined : ` is ${value}`;
  if (typeof value !== "object" || value === null) return undefined;
  for (const key in value) {
    const path = findNonFinite((value as Record<string, unknown>)[key]);
    if (path) return `.${key}${path}`;
  }
  return undefined;
}

export function ensureFinite(value: unknown, what: string): void {
  const path = findNonFinite(value);
  if (path) throw new Error(what + path);
}
