import { createReporter, type Diagnostic, type Finding } from "@gridcade/diagnostics";
import { createScanner, findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree } from "jsonc-parser";
import type { core } from "zod";
import { CODES } from "../codes/index.js";
import { jsonFault } from "../formats/json-fault.js";
import { nearestName } from "../nearest-name.js";
import { CONFIG_VERSION, type ConfigFile, configSchema } from "./config-schema.js";

const DEEPEST = 16;
const KEYS = [...Object.keys(configSchema.shape), "files"];
const KINDS: Record<string, string> = {
  array: "a list",
  object: "an object",
  string: "text",
  boolean: "true or false",
};

type Fault = Omit<Finding, "severity" | "code">;

/** Reads a config file's text, which may have comments and trailing commas. Bad input never throws. */
export function parseConfig(text: string): { config?: ConfigFile; diagnostics: Diagnostic[] } {
  const reporter = createReporter(text);
  const { config, faults = [] } = read(text);
  for (const fault of faults) reporter.report({ severity: "error", code: "bad-config", ...fault });
  return { config, diagnostics: reporter.finish() };
}

function read(text: string): { config?: ConfigFile; faults?: Fault[] } {
  const deep = tooDeepAt(text);
  if (deep !== undefined)
    return { faults: [{ message: "no setting is nested this deep", start: deep, end: deep + 1 }] };
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) return { faults: [jsonFault(error)] };
  if (!root) return { config: {} };
  const value = getNodeValue(root);
  if (typeof value?.version === "number" && value.version > CONFIG_VERSION) {
    const message = `this file has version ${value.version}, and this release reads up to ${CONFIG_VERSION}`;
    return { faults: [{ message, hint: "update gridcade", ...spanOf(findNodeAtLocation(root, ["version"]) ?? root) }] };
  }
  const { data, error: wrong } = configSchema.safeParse(value);
  return { config: data, faults: wrong?.issues.flatMap((issue) => faultsOf(issue, root)) };
}

/** The parser recurses, so depth is measured first. */
function tooDeepAt(text: string): number | undefined {
  const scanner = createScanner(text, true);
  const open: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const mark = text.charAt(scanner.getTokenOffset());
    if (mark === "[" || mark === "{") open.push(mark === "[" ? "]" : "}");
    else if (mark === open.at(-1)) open.pop();
    if (open.length > DEEPEST) return scanner.getTokenOffset();
  }
  return undefined;
}

function spanOf({ offset, length }: Node): Pick<Fault, "start" | "end"> {
  return { start: offset, end: offset + length };
}

function faultsOf(issue: core.$ZodIssue, root: Node): Fault[] {
  const path = issue.path as (string | number)[];
  const found = findNodeAtLocation(root, path);
  const node = found ?? findNodeAtLocation(root, path.slice(0, -1)) ?? root;
  if (issue.code === "unrecognized_keys") {
    const keys = new Map(node.children?.map(({ children }) => [children?.[0]?.value, children?.[0]]));
    return issue.keys
      .slice(0, 100)
      .map((key) => ({ ...unknownKey(key, path.at(-1)), ...spanOf(keys.get(key) ?? node) }));
  }
  const last = path.at(-1);
  const name = typeof last === "number" ? `an item of "${path.at(-2)}"` : last === undefined ? "the file" : `"${last}"`;
  return [{ message: `${name} ${found ? expectation(issue) : "is missing"}`, ...spanOf(node) }];
}

function unknownKey(key: string, parent: string | number | undefined): Pick<Fault, "message" | "hint"> {
  const quoted = JSON.stringify(key.slice(0, 60));
  if (parent === "severities" && Object.hasOwn(CODES, key))
    return { message: `${quoted} is always an error`, hint: 'to pass over a whole file, list it under "ignore"' };
  const near = nearestName(key, parent === "severities" ? Object.keys(CODES) : KEYS);
  return {
    message: parent === "severities" ? `there is no code ${quoted}` : `there is no setting ${quoted} here`,
    hint: near && near !== key ? `write "${near}"` : undefined,
  };
}

function expectation(issue: core.$ZodIssue): string {
  if (issue.code === "invalid_type") return `must be ${KINDS[issue.expected] ?? issue.expected}`;
  if (issue.code === "invalid_value") return `must be ${issue.values.map((one) => JSON.stringify(one)).join(" or ")}`;
  if (issue.code === "too_big") return `is longer than the limit of ${issue.maximum}`;
  return issue.code === "too_small" ? "is empty" : "has a wrong value";
}
