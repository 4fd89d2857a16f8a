// Checks that imports run the way docs/architecture.md says, with no circle, and that rules stay deterministic.
import { readdirSync, readFileSync } from "node:fs";
import { circlesIn } from "./import-circles.js";
import { faultsOf } from "./import-rules.js";

const NOT_SOURCE = /^(?:node_modules|dist|generated|\..*)$|\.(?:test|spec)\.tsx?$/;
/** Scripts, users' projects and what only tests use may import anything, but for a circle. */
const UNRULED = /^scripts\/|^packages\/starters\/templates\/|\/(?:testing|e2e)\//;

function sourcesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) => (entry.isDirectory() ? sourcesUnder(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`]))
    .filter((file) => /\.tsx?$/.test(file));
}

const apps = readdirSync("apps");
const sources = new Map(
  ["apps", "packages", "scripts"].flatMap(sourcesUnder).map((file) => [file, readFileSync(file, "utf8")]),
);
const faults = [
  ...[...sources].flatMap(([file, source]) => (UNRULED.test(file) ? [] : faultsOf(file, source, apps))),
  ...circlesIn(sources),
];
console.log(faults.length > 0 ? faults.join("\n") : `Imports run one way in ${sources.size} files.`);
process.exitCode = faults.length > 0 ? 1 : 0;
