// Bundles the command. All is folded in but jiti, which loads its own files as it runs; and split, so a command loads
// only what it uses. The output is CommonJS, which starts sooner.
import { execFileSync } from "node:child_process";
import { chmodSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packStarters } from "@gridcade/starters/pack";
import { build, type Plugin } from "rolldown";
import { licencesOf } from "./licences.js";

const DIST = join(import.meta.dirname, "dist");

/** The SVG rasteriser is a native module, so it runs now, and the bundle holds the pixels that it gave. */
const drawnSprites: Plugin = {
  name: "drawn-sprites",
  load(path) {
    if (!/[\\/]picture[\\/]level-sprites\.ts$/.test(path)) return undefined;
    const words = ["--conditions=@gridcade/source", "--import", "tsx", "print-level-sprites.ts"];
    return execFileSync(process.execPath, words, { cwd: dirname(path), maxBuffer: 1 << 26, encoding: "utf8" });
  },
};

const { output } = await build({
  cwd: import.meta.dirname,
  input: { cli: "src/cli.ts", "game-thread": "src/game/thread/main.ts" },
  external: ["jiti"],
  platform: "node",
  plugins: [drawnSprites],
  resolve: { conditionNames: ["@gridcade/source", "node", "import", "default"], mainFields: ["module", "main"] },
  transform: { target: "node20.19" },
  output: { dir: DIST, cleanDir: true, format: "cjs", strict: true, minify: true },
});
chmodSync(join(DIST, "cli.js"), 0o755);
writeFileSync(join(DIST, "package.json"), '{ "type": "commonjs" }\n');
const bundled = output.flatMap((part) => (part.type === "chunk" ? part.moduleIds : []));
writeFileSync(join(DIST, "LICENCES.md"), licencesOf(bundled));
packStarters(join(DIST, "starters"));
