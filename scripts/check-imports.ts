// Checks that imports run the way docs/architecture.md says, and that rules stay deterministic.
import { readdirSync, readFileSync } from "node:fs";
import { faultsOf } from "./import-rules.js";

const NOT_SOURCE = /^(?:node_modules|dist|generated|testing|e2e|\..*)$|\.test\.ts$/;

function sourcesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) => (entry.isDirectory() ? sourcesUnder(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`]))
    .filter((file) => /\.tsx?$/.test(file));
}

const apps = readdirSync("apps");
const files = [...sourcesUnder("apps"), ...sourcesUnder("packages")];
const faults = files.flatMap((file) => faultsOf(file, readFileSync(file, "utf8"), apps));
console.log(faults.length > 0 ? faults.join("\n") : `Imports run one way in ${files.length} files.`);
process.exitCode = faults.length > 0 ? 1 : 0;
