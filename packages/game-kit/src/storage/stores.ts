/** `contents`: bytes by their hash. `names`: the files that point to them. `records`: settings, progress and saves. */
export const STORES = ["contents", "names", "records"] as const;
export type Store = (typeof STORES)[number];
