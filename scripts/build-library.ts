// Builds the library in the current folder. The small workspace packages that it uses are folded in, code and types,
// so that its tarball installs by itself. A peer is not, so that a program holds one copy of it.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { build } from "tsup";
import { entriesOf, manifestOf, sourceOf } from "./packaging/published.js";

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
    text.replace(/(?<=^(?:import|export) .* from |import\()"@gridcade\/([\w-]+)"/gm, (whole, other) =>
      folded.includes(SCOPE + other) ? `"./${folder}/${other}/index.js"` : whole,
    ),
  );
}

/** tsc leaves a reference to a declaration file pointing into `src/`, which no tarball has. */
function pointAtAmbientTypes(file: string): void {
  const text = readFileSync(file, "utf8");
  writeFileSync(file, text.replace(/(?<=^\/\/\/ <reference path=")[^"]*\//gm, "./"));
}

const name = basename(resolve("."));
const { devDependencies = {}, peerDependencies = {}, exports } = manifestOf(name);
const folded = Object.keys(devDependencies).filter((other) => other.startsWith(SCOPE) && !(other in peerDependencies));
const entries = entriesOf(name).map((entry) => sourceOf(name, entry));
// Such as `declare module "*.tdl"`, beside the entry that refers to it. They are written as declarations, so tsc emits nothing for them.
const ambient = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".d.ts"));

await build({
  config: false,
  entry: entries,
  format: "esm",
  platform: "neutral",
  target: "es2023",
  external: [/^node:/],
  removeNodeProtocol: false,
  clean: true,
  silent: true,
  esbuildOptions(options) {
    options.conditions = ["@gridcade/source"];
  },
});

// Styles go as they are written: the user's bundler resolves their imports, fonts included.
if (exports?.["./style.css"]) {
  cpSync("src/style.css", "dist/style.css");
  cpSync("src/styles", "dist/styles", { recursive: true, filter: (path) => !path.endsWith(".ts") });
}

for (const folder of [TYPES, COMMONJS_TYPES]) rmSync(folder, { recursive: true, force: true });
emitTypes(resolve("."), TYPES);
for (const file of ambient) cpSync(join("src", file), join(TYPES, file));
for (const other of folded) {
  const folder = other.slice(SCOPE.length);
  emitTypes(resolve("..", folder), join(TYPES, "folded", folder));
}
for (const file of readdirSync(TYPES, { recursive: true, encoding: "utf8" })) {
  if (!file.endsWith(".d.ts")) continue;
  pointAtFoldedTypes(join(TYPES, file));
  pointAtAmbientTypes(join(TYPES, file));
}

// `require` gets the one ES module, which Node can load that way, so no state is ever doubled. TypeScript still wants
// the types of a required file to be marked as CommonJS.
cpSync(TYPES, COMMONJS_TYPES, { recursive: true });
writeFileSync(join(COMMONJS_TYPES, "package.json"), '{ "type": "commonjs" }\n');
// A project that sees both kinds of types must meet each ambient module once.
for (const file of ambient) {
  const original = relative(dirname(join(COMMONJS_TYPES, file)), join(TYPES, file)).replaceAll("\\", "/");
  writeFileSync(join(COMMONJS_TYPES, file), `/// <reference path="${original}" />\n`);
}
for (const entry of entries) {
  // Tools that read a CommonJS file without running it have to see a default export assigned.
  const code = /\bas default\b/.test(readFileSync(entry, "utf8"))
    ? 'const entry = require("./index.js");\nObject.assign(exports, entry);\nexports.__esModule = true;\nexports.default = entry.default;\n'
    : 'module.exports = require("./index.js");\n';
  writeFileSync(entry.replace("src", "dist").replace(/\.ts$/, ".cjs"), code);
}
