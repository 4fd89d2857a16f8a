import { printable } from "@gridcade/diagnostics";

/** A fault in a file. It is thrown within this package, and leaves it as a diagnostic. */
export class Damage extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly hint?: string,
  ) {
    super(printable(message));
  }
}

/** What is damage in a file is a mistake in a map that the caller made. */
export function asCallersMistake<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    // There is no file yet for a byte to be in.
    throw new TypeError(`${name}: ${error.message.replace(/^\w+\.dat, byte \d+: /, "")}`);
  }
}

export function checkRange(place: string, what: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new Damage("out-of-range", `${place}: ${what} is ${value}, and should be from ${min} to ${max}`);
}

export function checkVersion(entry: string, version: number, newest: number): void {
  if (version <= newest) return;
  throw new Damage(
    "version-too-new",
    `${entry}: its version is ${version}, and this release reads up to ${newest}`,
    "update to open it",
  );
}

export function wrongLength(entry: string, length: number, expected: number, reason: string): Damage {
  const code = length < expected ? "entry-too-short" : "entry-too-long";
  return new Damage(code, `${entry}: it ends at byte ${length}, and should end at byte ${expected}, ${reason}`);
}
