/** For JSON data, such as commands. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b))
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((x, at) => isSameJson(x, b[at]));
  const [ours, theirs] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in ours) if (!isSameJson(ours[key], theirs[key])) return false;
  for (const key in theirs) if (theirs[key] !== undefined && !(key in ours)) return false;
  return true;
}
