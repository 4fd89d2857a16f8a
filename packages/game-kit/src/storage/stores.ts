/** `contents`: bytes by their hash. `names`: the files that point to them. `records`: settings, progress and saves. */
export const STORES = ["contents", "names", "records"] as const;
export type Store = (typeof STORES)[number];

/** Whether it is `[store, key, value]`. */
export function isEntry(entry: unknown): boolean {
  return Array.isArray(entry) && STORES.includes(entry[0]) && typeof entry[1] === "string" && entry.length === 3;
}
