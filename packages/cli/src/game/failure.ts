import type { Diagnostic } from "@gridcade/diagnostics";
import type { Problem } from "../reports/file-report.js";
import { type Activity, MEMBERS, type Pulse } from "./heartbeat.js";
import { secondsAllowed } from "./watchdog.js";

const NO_START = "name a module that only defines the game, and does not start it";

/** A place in a game's code. The file is absolute. */
export interface CodePlace extends Pick<Diagnostic, "line" | "column" | "endColumn"> {
  readonly file: string;
}

export interface GameProblem extends Problem {
  /** The game's function that is at fault. */
  readonly member?: string;
  readonly tick?: number;
}

/** A job that a game's code did not let end. */
export class GameFailure extends Error {
  readonly problem: GameProblem;
  readonly place?: CodePlace;

  constructor(problem: GameProblem, place?: CodePlace) {
    super(problem.message);
    this.problem = problem;
    this.place = place;
  }
}

export function subjectOf(activity: Activity | string): string {
  if (MEMBERS.some((member) => member === activity)) return `the game's ${activity}`;
  if (["readLevel", "search", "bots"].includes(activity)) return `the module's ${activity}`;
  return activity === "loading" ? "the module" : "the game";
}

function failureIn({ activity, tick }: Pulse, code: string, what: string, hint?: string, after = ""): GameFailure {
  const member = ["waiting", "working", "loading"].includes(activity) ? undefined : activity;
  const message = `${subjectOf(activity)} ${what}${tick === undefined ? "" : ` at tick ${tick}`}${after}`;
  return new GameFailure({ severity: "error", code, message, hint, member, tick });
}

export function stuck(pulse: Pulse): GameFailure {
  const seconds = secondsAllowed(pulse.activity);
  if (pulse.activity === "loading")
    return failureIn(pulse, "never-returns", `has not finished loading after ${seconds} s`, NO_START);
  const hint = pulse.activity === "search" ? "a long search must call onProgress" : "look for a loop that never ends";
  return failureIn(pulse, "never-returns", "does not return", hint, `, and was stopped after ${seconds} s`);
}

export function outOfMemory(pulse: Pulse): GameFailure {
  return failureIn(pulse, "out-of-memory", "runs out of memory", "look for a list or a table that only grows");
}

export function exited(pulse: Pulse, exitCode: number): GameFailure {
  return failureIn(pulse, "game-exits", `calls process.exit(${exitCode})`);
}
