import { CODES, explanation, nearestName } from "../codes/index.js";
import { EXIT, type ExitCode, UsageError } from "../exit.js";
import { print } from "../print.js";

export function explain(code: string | undefined): ExitCode {
  if (code === undefined) {
    for (const [name, { kind, cause }] of Object.entries(CODES))
      print(`${name.padEnd(23)}${kind.padEnd(10)}${cause}\n`);
    return EXIT.fine;
  }
  const entry = Object.hasOwn(CODES, code) ? CODES[code] : undefined;
  if (!entry) {
    const near = nearestName(code, Object.keys(CODES));
    throw new UsageError(
      `there is no code ${code}; ${near ? `the nearest is ${near}` : "gridcade explain lists them"}`,
    );
  }
  print(`${code}\n\n${explanation(entry).replace(/\n```$|```diff\n/g, "")}\n`);
  return EXIT.fine;
}
