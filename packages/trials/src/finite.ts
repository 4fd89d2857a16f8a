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

/** JSON would store any other number as null. */
export function ensureFinite(value: unknown, what: string): void {
  const path = findNonFinite(value);
  if (path) throw new Error(what + path);
}
