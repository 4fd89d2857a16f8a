import { FINDING_CODES } from "@gridcade/playtest";
import { type CodeEntry, type Codes, error, warning } from "./entry.js";

const REMEDIES: Record<keyof typeof FINDING_CODES, string> = {
  exception: "The finding gives the line that threw, and the inputs that lead to it.",
  nan: "Look for 0 / 0, the root of a negative number, or a sum with `undefined`.",
  infinity: "If that is not meant, look for a division by 0.",
  "broken-invariant": "Play the finding's inputs, and mend the rule that led there.",
  "not-deterministic": "Keep counters and a seeded random stream in the state, and count ticks for time.",
  "inexact-math":
    "Use `sin`, `cos` and `atan2` from `@gridcade/render-loop`; or a table, or sums, products and `Math.sqrt`. It is a warning if the result is not seen in the saved state.",
  "incomplete-save": "Have `save` keep the member, or `load` rebuild it.",
  "shared-state": "Have `init` and `load` make a new copy of all that `step` changes.",
  "bad-load": "Build a new state around the saved data.",
  "not-plain-data":
    "Use objects, arrays, typed arrays, maps and sets; or leave it out in `save`, and rebuild it in `load`.",
  "impure-query": "Change the state only in `step`.",
  "bad-moves": 'Return a list of lists of JSON commands, such as `[[], [{ action: "left" }]]`.',
  "bad-result": 'Return `"won"`, `"lost"` or nothing from `outcome`, and a number from `progress`.',
  "missing-moves": "Add `moves` to the game, or export `bots` from its module.",
};

const findings = Object.entries(FINDING_CODES).map(([code, cause]): [string, CodeEntry] => [
  code,
  (code === "infinity" ? warning : error)(cause, REMEDIES[code as keyof typeof REMEDIES]),
]);

/** Of the commands that take `--game`. The config file does not change their severities. */
export const GAME_CODES: Codes = {
  "bad-game": error(
    "The module that `--game` names cannot be loaded, or does not export a game. The exit code is 2.",
    "Mend what is shown.",
  ),
  "bad-level": error(
    "A game's level is not JSON, or its setup is not JSON data or does not fit the game's schema.",
    "Mend what is shown. For levels of another format, export `readLevel` from the module.",
  ),
  "game-fails": error(
    "A function of the game or of its module throws, or breaks its contract.",
    "`gridcade check` looks for the few inputs that do it.",
  ),
  "never-returns": error(
    "A function of the game, or the loading of its module, was stopped after 10 s.",
    "Look for a loop that never ends.",
  ),
  "out-of-memory": error(
    "The game was stopped for the memory that it took.",
    "Look for a list or a table that only grows.",
  ),
  "game-exits": error("The game calls `process.exit`.", "End a game through its `outcome`, and throw for a fault."),
  ...Object.fromEntries(findings),
};
