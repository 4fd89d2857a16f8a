// Builds the library in the current folder. The small workspace packages that it uses are folded in, code and types,
// so that its tarball installs by itself.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { build } from "tsup";

interface Manifest {
  readonly exports: Record<string, { readonly "@gridcade/source": string }>;
  readonly publishConfig: { readonly exports: Record<string, unknown> };
  readonly devDependencies?: Record<string, string>;
}

const SCOPE = "@gridcade/";
const TYPES = resolve("dist/types");
const COMMONJS_TYPES = resolve("dist/types-commonjs");
const TSC = resolve(import.meta.dirname, "../node_modules/typescript/bin/tsc");

// tsup's own declaration build does not run on TypeScript 7.
function emitTypes(project: string, outDir: string): void {
  const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--rootDir", join(project, "src")];
  execFileSync(process.execPath, [TSC, "-p", project, ...flags, "--outDir", outDir], { stdio: "inherit" });
}

function pointAtFoldedTypes(file: string): void {
  const folder = relative(dirname(file), join(TYPES, "folded")).replaceAll("\\", "/");
  const text = readFileSync(file, "utf8");
  writeFileSync(
    file,
    text.replace(/(?<=^(?:import|export) .* from |import\()"@gridcade\/([\w-]+)"/gm, `"./${folder}/$1/index.js"`),
  );
}

const manifest: Manifest = JSON.parse(readFileSync("package.json", "utf8"));
const folded = Object.keys(manifest.devDependencies ?? {}).filter((name) => name.startsWith(SCOPE));

// An entry that is not published is for this repository alone.
const entries = Object.entries(manifest.exports).flatMap(([name, entry]) =>
  name in manifest.publishConfig.exports ? entry["@gridcade/source"] : [],
);

await build({
  config: false,
  entry: entries,
  format: "esm",
  platform: "neutral",
  target: "es2023",
  clean: true,
  silent: true,
  esbuildOptions(options) {
    options.conditions = ["@gridcade/source"];
  },
});

for (const folder of [TYPES, COMMONJS_TYPES]) rmSync(folder, { recursive: true, force: true });
emitTypes(resolve("."), TYPES);
for (const name of folded) {
  const folder = name.slice(SCOPE.length);
  emitTypes(resolve("..", folder), join(TYPES, "folded", folder));
}
for (const file of readdirSync(TYPES, { recursive: true, encoding: "utf8" })) {
  if (file.endsWith(".d.ts")) pointAtFoldedTypes(join(TYPES, file));
}

// `require` gets the one ES module, which Node can load that way, so no state is ever doubled. TypeScript still wants
// the types of a required file to be marked as CommonJS.
cpSync(TYPES, COMMONJS_TYPES, { recursive: true });
writeFileSync(join(COMMONJS_TYPES, "package.json"), '{ "type": "commonjs" }\n');
for (const entry of entries)
  writeFileSync(entry.replace("src", "dist").replace(/\.ts$/, ".cjs"), 'module.exports = require("./index.js");\n');
