import { GAME_CODES } from "../codes/game-codes.js";
import { explanation, CODES as LEVEL_CODES } from "../codes/index.js";
import { EXIT, type ExitCode, UsageError } from "../exit.js";
import { nearestName } from "../nearest-name.js";
import { print } from "../print.js";

const CODES = { ...LEVEL_CODES, ...GAME_CODES };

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
      `validate, fmt and check have no code ${code}; ${near ? `their nearest is ${near}` : "gridcade explain lists theirs"}`,
    );
  }
  print(`${code}\n\n${explanation(entry).replace(/\n```$|```diff\n/g, "")}\n`);
  return EXIT.fine;
}
