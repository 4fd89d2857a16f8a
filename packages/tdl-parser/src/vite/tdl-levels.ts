import { readFileSync } from "node:fs";
import { importPlugin, jsonExpression } from "@gridcade/vite-import";
import { parseTdl } from "../parse.js";

// Vite's own `Plugin` type would bring Node's globals into each page that takes its types from here.
/** A Vite plugin: `import level from "./a.tdl"` gives the `Level`, and the page holds no parser. */
export function tdlLevels(): { name: string } {
  return importPlugin({
    name: "gridcade:tdl-levels",
    extensions: ["tdl"],
    read(file) {
      const { level, diagnostics } = parseTdl(readFileSync(file));
      return { code: level && `export default ${jsonExpression(level)};`, diagnostics };
    },
  });
}
