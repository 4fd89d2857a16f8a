import { createReporter, type Diagnostic, type Finding } from "@gridcade/diagnostics";
import { createRun } from "@gridcade/render-loop";
import { decodeText } from "@gridcade/text-codec";
import { findNodeAtLocation, type Node, type ParseError, parseTree } from "jsonc-parser";
import { jsonFault } from "../../formats/json-fault.js";
import type { FileReport } from "../../reports/file-report.js";
import type { AnyGame } from "./beat.js";
import type { GameModule } from "./load-module.js";

/** A level is played unless one of its diagnostics is an error. */
export interface ReadSetup extends Pick<FileReport, "diagnostics" | "source" | "sideSources"> {
  readonly setup?: unknown;
}

interface Misfit {
  readonly path: (string | number)[];
  readonly message: string;
}

const BAD_LEVEL = { severity: "error", code: "bad-level" } as const;
const MOST_DIAGNOSTICS = 100;

function misfitsOf({ schemas }: AnyGame, setup: unknown): Misfit[] {
  type Issue = { message: string; path?: (PropertyKey | { key: PropertyKey })[] };
  const { issues = [] } = (schemas?.setup?.["~standard"].validate(setup) ?? {}) as { issues?: Issue[] };
  return issues.slice(0, MOST_DIAGNOSTICS).map(({ message, path = [] }) => {
    const keys = path.map((step) => (typeof step === "object" ? step.key : step));
    return {
      path: keys.map((key) => (typeof key === "number" ? key : String(key))),
      message: `${["setup", ...keys.map(String)].join(".")}: ${message}`,
    };
  });
}

/** What `JSON.parse` does not tell: where things are. */
function treeOf(text: string, errors: ParseError[] = []): Node | undefined {
  try {
    return parseTree(text, errors, { disallowComments: true });
  } catch {
    // It is nested deeper than the stack.
    return undefined;
  }
}

function spanOf(root: Node | undefined, path: Misfit["path"]): Pick<Finding, "start" | "end"> {
  const node = root && findNodeAtLocation(root, path);
  if (!node) return path.length > 0 ? spanOf(root, path.slice(0, -1)) : { start: 0, end: 0 };
  return { start: node.offset, end: node.offset + node.length };
}

/** A setup goes to other threads and into replays, so it must be JSON data. A recorded run says what is not. */
function faultsOfData(setup: unknown): Diagnostic[] {
  try {
    createRun({ name: "", rulesVersion: 1, init: () => 0, step() {} } as unknown as AnyGame, { setup, record: true });
    return [];
  } catch (error) {
    return [{ ...BAD_LEVEL, message: (error as Error).message.replace("a recorded game's", "a level's") }];
  }
}

export function faultsOfSetup(game: AnyGame, setup: unknown): Diagnostic[] {
  return [...faultsOfData(setup), ...misfitsOf(game, setup).map(({ message }) => ({ ...BAD_LEVEL, message }))];
}

function readJson(game: AnyGame, bytes: Uint8Array, path: string): ReadSetup {
  const source = decodeText(bytes).text;
  const reporter = createReporter(source);
  let setup: unknown;
  try {
    setup = JSON.parse(source);
  } catch {
    const errors: ParseError[] = [];
    treeOf(source, errors);
    const fault = errors[0] ? jsonFault(errors[0]) : { message: "this is not JSON", start: 0, end: 0 };
    const hint = /\.json$/i.test(path) ? undefined : "for levels of another format, export readLevel from the module";
    reporter.report({ ...BAD_LEVEL, ...fault, hint });
    return { diagnostics: reporter.finish(), source };
  }
  const misfits = misfitsOf(game, setup);
  if (misfits.length === 0) {
    const diagnostics = faultsOfData(setup);
    return diagnostics.length > 0 ? { diagnostics } : { setup, diagnostics };
  }
  const root = treeOf(source);
  for (const { message, path } of misfits) reporter.report({ ...BAD_LEVEL, message, ...spanOf(root, path) });
  return { diagnostics: reporter.finish(), source };
}

/** A module in JavaScript may give anything. */
function diagnosticOf(given: unknown): Diagnostic {
  const { severity, code, message = given, hint, line, column, endLine, endColumn } = Object(given);
  const place = Object.entries({ line, column, endLine, endColumn }).filter(([, at]) => Number.isInteger(at) && at > 0);
  return {
    severity: severity === "warning" ? severity : "error",
    code: typeof code === "string" && /^[\w./-]+$/.test(code) ? code : BAD_LEVEL.code,
    message: String(message),
    ...Object.fromEntries(place),
    ...(typeof hint === "string" && { hint }),
  };
}

export function readSetup({ game, readLevel }: GameModule, bytes: Uint8Array, path: string): ReadSetup {
  if (!readLevel) return readJson(game, bytes, path);
  const { setup, diagnostics: given } = Object(readLevel(bytes, path));
  const all = Array.isArray(given) ? given.map(diagnosticOf) : [];
  const errors = all.filter(({ severity }) => severity === "error");
  const diagnostics = all.length > MOST_DIAGNOSTICS && errors.length > 0 ? errors : all;
  diagnostics.splice(MOST_DIAGNOSTICS);
  const source = diagnostics.some(({ line }) => line) ? decodeText(bytes).text : undefined;
  if (errors.length > 0) return { diagnostics, source };
  const faults =
    setup === undefined
      ? [{ ...BAD_LEVEL, message: "readLevel gives no setup and no error", hint: "it returns { setup, diagnostics }" }]
      : faultsOfSetup(game, setup);
  return { setup: faults.length > 0 ? undefined : setup, diagnostics: [...diagnostics, ...faults], source };
}

/** For the one game that is played when no level is named. */
export function withoutSetup({ game }: GameModule): ReadSetup {
  const [misfit] = misfitsOf(game, undefined);
  if (!misfit || misfitsOf(game, null).length === 0) return { diagnostics: [] };
  return { diagnostics: [{ ...BAD_LEVEL, message: `the game needs a ${misfit.message}`, hint: "name its levels" }] };
}
