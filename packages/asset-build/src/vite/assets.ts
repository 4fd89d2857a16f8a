import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "vite";
import { type Assets, buildAssets } from "../build-assets.js";

/** Builds an app's art and sound before Vite serves or bundles it, and makes `generated/` its public folder. */
export function assets(sources: Assets): Plugin {
  return {
    name: "gridcade:assets",
    config({ root = process.cwd() }) {
      if (!existsSync(join(root, "generated")))
        console.log(`Making the art and sound of ${basename(root)}, this once…`);
      buildAssets(root, sources);
      return { publicDir: "generated" };
    },
  };
}
