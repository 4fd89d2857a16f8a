import { type Dirent, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { kindOfPath } from "./read-file.js";

/**
 * The paths under a folder that are wanted, outside `node_modules` and hidden names. A broken link and a folder that
 * cannot be listed are among them, so that their readers report them and none is skipped in silence.
 */
export function walkFolder(root: string, wanted: (path: string) => boolean): string[] {
  const paths: string[] = [];
  const seen = new Set<string>();
  const folders = [root];
  const links: string[] = [];
  // Links come last, so that a folder is found under its own name if it has one here.
  for (let folder = folders.pop(); folder !== undefined; folder = folders.pop() ?? links.pop()) {
    let entries: Dirent[];
    try {
      const real = realpathSync.native(folder);
      if (seen.has(real)) continue;
      seen.add(real);
      entries = readdirSync(folder, { withFileTypes: true });
    } catch {
      paths.push(folder);
      continue;
    }
    for (const entry of entries) {
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      const path = join(folder, entry.name);
      if (entry.isDirectory()) folders.push(path);
      else if (entry.isSymbolicLink() && kindOfPath(path) === "folder") links.push(path);
      else if (wanted(path)) paths.push(path);
    }
  }
  return paths;
}
