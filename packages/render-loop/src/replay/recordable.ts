import { printable } from "@gridcade/diagnostics";
import type { Game, Schema, Seated } from "../game.js";
import { DEEPEST } from "./replay.js";

type Schemas = Game<unknown>["schemas"];

/** How many lists and objects of a file stand around its setup, and around each command. */
const AROUND_SETUP = 1;
const AROUND_COMMAND = 4;

export function isWhole(value: unknown, min: number, max = Number.MAX_SAFE_INTEGER): boolean {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

/** The first thing that a schema has against a value, with its path. */
export function mismatch(schema: Schema | undefined, value: unknown, name: string): string | undefined {
  type Result = { issues?: { message: string; path?: (PropertyKey | { key: PropertyKey })[] }[] } | undefined;
  const issue = (schema?.["~standard"].validate(value) as Result)?.issues?.[0];
  const path = issue?.path?.map((step) => String(typeof step === "object" ? step.key : step)) ?? [];
  return issue && printable(`${[name, ...path].join(".")}: ${issue.message}`.slice(0, 200));
}

/** JSON has no undefined, so in a file null stands for no setup too. */
export function setupMismatch(schemas: Schemas, setup: unknown): string | undefined {
  const fault = mismatch(schemas?.setup, setup ?? undefined, "setup");
  return fault && (setup ?? null) === null ? mismatch(schemas?.setup, null, "setup") : fault;
}

/** The path and the kind of the first member that JSON would drop or garble. `room` is how deep it may be nested. */
function notJson(value: unknown, room: number): string | undefined {
  const type = typeof value;
  if (type === "number") return Number.isFinite(value) ? undefined : ` is ${value}`;
  if (type === "string" || type === "boolean" || value === undefined || value === null) return undefined;
  if (type !== "object") return ` is a ${type}`;
  const parent = Object.getPrototypeOf(value);
  if (!Array.isArray(value) && parent && Object.getPrototypeOf(parent))
    return ` is an instance of ${parent.constructor.name}`;
  if (room === 0) return " holds a cycle, or is nested too deep";
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value as object)) {
    const fault = notJson((value as Record<string, unknown>)[key], room - 1);
    // The end of a long path says nothing that its start does not.
    if (fault) return `.${key}${fault.replace(/^((?:\.[^. ]*){5})\S+/, "$1")}`;
  }
  return undefined;
}

/** What a trip through JSON gives, in a fraction of its time: no -0, and no member that is undefined. */
export function copyJson<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value === 0 ? (0 as Value) : value;
  if (Array.isArray(value)) return [...value].map((item) => copyJson(item ?? null)) as Value;
  const copy = { ...value };
  for (const key in copy) {
    if (copy[key] === undefined) delete copy[key];
    else copy[key] = copyJson(copy[key]);
  }
  return copy;
}

export function isJson(setup: unknown): boolean {
  return notJson(setup, DEEPEST - AROUND_SETUP) === undefined;
}

function requireJson(value: unknown, name: string, around: number): void {
  const fault = notJson(value, DEEPEST - around);
  if (fault) throw new TypeError(`a recorded game's ${name} must be JSON, and ${name}${fault}`);
}

function requireFit(fault: string | undefined): void {
  if (fault) throw new TypeError(`a replay with this could not be read: ${fault}`);
}

/** A copy of a setup, as a replay file would give it back. @throws TypeError if none could. */
export function recordableSetup<Setup>(schemas: Schemas, setup: Setup): Setup {
  requireJson(setup, "setup", AROUND_SETUP);
  const copy = copyJson(setup ?? undefined) as Setup;
  requireFit(setupMismatch(schemas, copy));
  return copy;
}

/** A copy of a command, as a replay file would give it back. @throws TypeError if none could. */
export function recordableCommand<Command>(schemas: Schemas, command: Seated<Command>): Seated<Command> {
  requireJson(command, "command", AROUND_COMMAND);
  const copy = copyJson(command);
  requireFit(
    isWhole(copy.seat, 0)
      ? mismatch(schemas?.command, copy, "command")
      : `command.seat is ${copy.seat}, not a whole number from 0`,
  );
  return copy;
}
