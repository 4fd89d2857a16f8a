import type { Plugin } from "vite";
import { type Assets, buildAssets } from "./build-assets.js";

/** Builds an app's art and sound before Vite serves or bundles it, and makes `generated/` its public folder. */
export function assets(sources: Assets): Plugin {
  return {
    name: "gridcade:assets",
    config({ root = process.cwd() }) {
      buildAssets(root, sources);
      return { publicDir: "generated" };
    },
  };
}
