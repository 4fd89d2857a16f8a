import { dirname, relative, resolve, sep } from "node:path";

/** The deepest folder that is, or holds, each of these. */
export function commonFolder(folders: readonly string[]): string {
  let common = resolve(folders[0] ?? ".");
  for (const folder of folders) {
    while (relative(common, folder).split(sep)[0] === ".." && dirname(common) !== common) common = dirname(common);
  }
  return common;
}
