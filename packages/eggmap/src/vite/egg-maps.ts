import { readFileSync } from "node:fs";
import { importPlugin } from "@gridcade/vite-import";
import { decodeEggMap } from "../decode.js";
import { moduleOf } from "./map-module.js";

// Vite's own `Plugin` type would bring Node's globals into each page that takes its types from here.
/** A Vite plugin: `import map from "./a.ehm"` gives the `EggMap`, and the page holds no decoder. */
export function eggMaps(): { name: string } {
  return importPlugin({
    name: "gridcade:egg-maps",
    extensions: ["ehm"],
    read(file) {
      const { map, diagnostics } = decodeEggMap(readFileSync(file));
      return { code: map && moduleOf(map), diagnostics };
    },
  });
}
