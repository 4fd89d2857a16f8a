import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { defineConfig, type Options } from "tsup";

/** The SVG rasteriser is a native module, so it runs now, and the bundle holds the pixels that it gave. */
const drawnSprites: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "drawn-sprites",
  setup(build) {
    build.onLoad({ filter: /[\\/]picture[\\/]level-sprites\.ts$/ }, ({ path }) => {
      const resolveDir = dirname(path);
      const words = ["--conditions=@gridcade/source", "--import", "tsx", join(resolveDir, "print-level-sprites.ts")];
      const contents = execFileSync(process.execPath, words, { cwd: resolveDir, maxBuffer: 1 << 26 });
      return { contents, resolveDir };
    });
  },
};

// Everything is bundled, so the tarball has no dependency; and split, so a command loads only what it uses.
export default defineConfig({
  entry: ["src/cli.ts"],
  format: "esm",
  target: "node20",
  splitting: true,
  minify: true,
  clean: true,
  silent: true,
  // Some bundled CommonJS calls require() for Node's own modules.
  banner: { js: 'import{createRequire as __require}from"node:module";const require=__require(import.meta.url);' },
  esbuildPlugins: [drawnSprites],
  esbuildOptions(options) {
    options.conditions = ["@gridcade/source"];
  },
});
