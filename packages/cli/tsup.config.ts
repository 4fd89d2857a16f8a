import { defineConfig } from "tsup";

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
  esbuildOptions(options) {
    options.conditions = ["@gridcade/source"];
  },
});
