import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { printable } from "@gridcade/diagnostics";
import manifest from "../../package.json" with { type: "json" };
import { GAME_CODES } from "../codes/game-codes.js";
import { CODES, explanation } from "../codes/index.js";
import { adviceOf, fails, type Problem, type Report } from "./file-report.js";
import { toJson } from "./json.js";
import { repositoryPath } from "./repository-path.js";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

function uriOf(path: string): string {
  const inRepository = repositoryPath(path);
  if (isAbsolute(inRepository)) return pathToFileURL(inRepository).href;
  return inRepository.split("/").map(encodeURIComponent).join("/");
}

function ruleOf(id: string): object {
  const entry = CODES[id] ?? GAME_CODES[id];
  if (!entry) return { id };
  return {
    id,
    shortDescription: { text: entry.cause },
    fullDescription: { text: `${entry.cause} ${entry.remedy}` },
    help: { text: entry.remedy, markdown: explanation(entry) },
    defaultConfiguration: { level: entry.kind === "warning" ? "warning" : "error" },
  };
}

function resultOf(path: string, found: Problem, rules: readonly string[]): object {
  const { code, line, column, endLine, endColumn, hint, fix } = found;
  const artifactLocation = { uri: uriOf(found.file ?? path) };
  const region = line === undefined ? undefined : { startLine: line, startColumn: column, endLine, endColumn };
  const replacements = [{ deletedRegion: region, insertedContent: { text: fix } }];
  // SARIF reads "[text](target)" in a message as a link.
  const text = printable(adviceOf(found));
  return {
    ruleId: code,
    ruleIndex: rules.indexOf(code),
    level: fails(found) ? "error" : "warning",
    message: { text: text.includes("](") ? text.replace(/[\\[\]]/g, "\\$&") : text },
    // GitHub's code scanning asks for a line, which a map and a fault of a whole file do not have.
    locations: [{ physicalLocation: { artifactLocation, region: region ?? { startLine: 1 } } }],
    fixes:
      region && fix !== undefined
        ? [{ description: { text: hint ?? code }, artifactChanges: [{ artifactLocation, replacements }] }]
        : undefined,
  };
}

export function sarifReport({ files }: Report): string {
  const rules = [...new Set(files.flatMap(({ diagnostics }) => diagnostics.map(({ code }) => code)))].sort();
  const run = {
    tool: { driver: { name: "gridcade", version: manifest.version, rules: rules.map(ruleOf) } },
    columnKind: "utf16CodeUnits",
    results: files.flatMap(({ path, diagnostics }) => diagnostics.map((found) => resultOf(path, found, rules))),
  };
  return toJson({ $schema: SCHEMA, version: "2.1.0", runs: [run] });
}
