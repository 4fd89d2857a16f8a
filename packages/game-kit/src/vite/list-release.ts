import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { CONTENT_INDEX } from "../levels/served-content.js";
import { ANNOUNCEMENT_FILE, folderOf, hashOf, type ListedFile, WORKER_FILE } from "../offline/release.js";

/** What hosts read and do not serve; and where a host of network play answers in place of the file. */
const NEVER_KEPT = /(?:^|\/)\.|^(?:_headers|_redirects|CNAME)$|(?:^|\/)net\/host\.json$/;
/** Beside a file: its source map, or a copy that the server sends in its place. */
const COMPANION = /\.(?:map|gz|br|zst)$/;

export function pathsIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

export async function listFiles(folder: string, exclude?: RegExp): Promise<Record<string, ListedFile>> {
  const paths = new Set(pathsIn(folder));
  const files: [string, ListedFile][] = [];
  for (const path of paths) {
    const isCompanion = COMPANION.test(path) && paths.has(path.replace(COMPANION, ""));
    const isExcluded = NEVER_KEPT.test(path) || (exclude !== undefined && path.search(exclude) >= 0);
    if (isCompanion || isExcluded || path === ANNOUNCEMENT_FILE || path === WORKER_FILE) continue;
    const bytes = readFileSync(join(folder, path));
    files.push([path, { hash: await hashOf(bytes), size: bytes.length }]);
  }
  return Object.fromEntries(files);
}

/** Each list that `contentFolders` has written, and the folders that it names. */
export function editableIn(folder: string, paths: readonly string[]): string[] {
  return paths
    .filter((path) => basename(path) === CONTENT_INDEX)
    .flatMap((index) => {
      const folders = entriesOf(join(folder, index)).flatMap((entry) => /^[^/]+\//.exec(String(entry)) ?? []);
      return [index, ...[...new Set(folders)].map((name) => folderOf(index) + name)];
    });
}

function entriesOf(file: string): unknown[] {
  try {
    return [JSON.parse(readFileSync(file, "utf8"))].flat();
  } catch {
    // A project may have a file of its own by that name.
    return [];
  }
}
