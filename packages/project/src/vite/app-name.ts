import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { readJson } from "./folder.js";
import type { Layout } from "./layout.js";

/** What the game is called before its script runs: in a tab, in a link's preview, and under an installed icon. */
export function appName({ root }: Layout): string {
  const path = join(root, "package.json");
  const { displayName, name } = Object(existsSync(path) && readJson({ path, shown: "package.json" }));
  return String(displayName || name || basename(root));
}
