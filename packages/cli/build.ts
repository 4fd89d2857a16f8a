// Bundles the command. Everything is folded in, so the tarball has no dependency; and split, so a command loads only
// what it uses. The output is CommonJS, which starts sooner and which `src/launcher.ts` can cache.
import { execFileSync } from "node:child_process";
import { chmodSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build, type Plugin } from "rolldown";
import { licencesOf } from "./licences.js";
import { quickStart } from "./quick-start.js";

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
  input: "src/cli.ts",
  platform: "node",
  plugins: [drawnSprites, quickStart],
  resolve: { conditionNames: ["@gridcade/source", "node", "import", "default"], mainFields: ["module", "main"] },
  transform: { target: "node20.19" },
  output: { dir: DIST, cleanDir: true, entryFileNames: "main-[hash].js", format: "cjs", strict: true, minify: true },
});
await build({
  cwd: import.meta.dirname,
  input: "src/launcher.ts",
  platform: "node",
  transform: { define: { MAIN_PART: JSON.stringify(`./${output[0].fileName}`) } },
  output: { file: join(DIST, "cli.js"), format: "cjs" },
});
chmodSync(join(DIST, "cli.js"), 0o755);
writeFileSync(join(DIST, "package.json"), '{ "type": "commonjs" }\n');
const bundled = output.flatMap((part) => (part.type === "chunk" ? part.moduleIds : []));
writeFileSync(join(DIST, "LICENCES.md"), licencesOf(bundled));

// One run leaves the compiled code of the commonest command, so that the first run in a CI is quick too.
execFileSync(process.execPath, [join(DIST, "cli.js"), "validate", "--no-config", "-"], {
  encoding: "utf8",
  input: "LIFE=1\nMONEY=50\nPATH=2R2D\nPADDING=1,1,1,1\nMUSIC_PATH=music/a.wav\nWAVES=[(1,1)_(11,0.5)];[(2,1)]\n",
});
