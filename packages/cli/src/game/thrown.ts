import { relative } from "node:path";
import { inspect } from "node:util";
import type { RulesError } from "@gridcade/playtest";
import { placeIn, placeOfError } from "./code-place.js";
import { GameFailure, subjectOf } from "./failure.js";

const LONGEST_MESSAGE = 500;
/** As jiti words one. Its column counts from 0. */
const SYNTAX_ERROR = /^\w+: (.*?)\s*\n (.+):(\d+):(\d+)$/s;
const MISSING_IMPORT = /^Cannot find module '(.+)'\nRequire stack:\n- (.+)/;

/** A game may throw anything. */
function messageOf(error: unknown): string {
  const { message } = Object(error);
  const text = typeof message === "string" ? message : typeof error === "string" ? error : inspect(error);
  return text.length > LONGEST_MESSAGE ? `${text.slice(0, LONGEST_MESSAGE)}…` : text;
}

export function loadingFailure(error: unknown): GameFailure {
  const problem = { severity: "error", code: "bad-game" } as const;
  const whole = String(Object(error).message);
  const [, cause, file, line, column] = SYNTAX_ERROR.exec(whole) ?? [];
  if (file) {
    const place = { file, line: Number(line), column: Number(column) + 1 };
    return new GameFailure({ ...problem, message: `syntax error: ${cause}` }, place);
  }
  const [, name, importer] = MISSING_IMPORT.exec(whole) ?? [];
  if (name && importer) {
    const hint = name.startsWith(".") ? undefined : "install the project's packages first";
    const place = placeIn(importer, undefined, name);
    return new GameFailure({ ...problem, message: `"${name}" is imported, and is not found`, hint }, place);
  }
  const place = placeOfError(error);
  const message = `${place ? "the module throws as it loads: " : ""}${messageOf(error)}`;
  const inPage = /^(?:window|document|navigator|localStorage|Image|HTML\w+) is not defined/.test(whole);
  const hint = inPage ? "there is no page here: name a module that holds only the rules" : undefined;
  return new GameFailure({ ...problem, message, hint }, place);
}

/** `thrower` is the function that it came from, if the error does not say. */
export function jobFailure(error: unknown, thrower?: string): GameFailure {
  // By its name, as a module's own search may have another copy of the class.
  const known: RulesError | undefined = Object(error).name === "RulesError" ? Object(error) : undefined;
  const cause = known ? known.cause : error;
  const member = known?.member ?? thrower;
  const tick = known?.play.ticks;
  const place = placeOfError(cause);
  const when = tick === undefined ? "" : ` at tick ${tick}`;
  const message = `${subjectOf(member ?? "working")} fails${when}: ${messageOf(cause)}`;
  const hint = place && `thrown at ${relative(".", place.file)}:${place.line}`;
  return new GameFailure({ severity: "error", code: "game-fails", message, hint, member, tick }, place);
}
