import type { FindingCode } from "./codes.js";
import type { Thrown } from "./rules.js";

/** Something wrong that one run showed. */
export interface Fault {
  readonly code: FindingCode;
  /** An error by default. */
  readonly severity?: "warning";
  readonly tick: number;
  readonly member: string;
  readonly message: string;
  readonly hint?: string;
  readonly source?: string;
  /** Two faults that have one of these in common are taken to have one cause. */
  readonly causes: readonly string[];
  /** If an error of one of these codes is found later, this was only a sign of it. */
  readonly symptomOf?: readonly FindingCode[];
}

export function haveOneCause(a: Fault, b: Fault): boolean {
  return a.causes.some((cause) => b.causes.includes(cause));
}

export function faultOfThrow({ member, tick, message, frames }: Thrown): Fault {
  const code = member === "invariant" ? "broken-invariant" : "exception";
  const [source, caller] = frames;
  // One line may throw for many callers, as in an `assert`; or with many messages, which name what it was given.
  const causes = [`${code} ${source} ${message.replace(/-?\d[\d.e+-]*/g, "#")}`];
  if (source) causes.push(`${code} ${source} ${caller}`);
  const what = member === "invariant" ? "the invariant is broken" : `${member} throws`;
  return { code, tick, member, message: `${what} at tick ${tick}: ${message}`, source, causes };
}
