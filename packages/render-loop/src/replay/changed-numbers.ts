import { printable } from "@gridcade/diagnostics";
import { differences } from "./divergence.js";

const LONGEST = 60;

/** A member of a replay's table of numbers that is not as the game has it. All three are fit to be shown. */
export interface ChangedNumber {
  readonly path: string;
  readonly replay: string;
  readonly game: string;
}

function shown(text = "∅"): string {
  return printable(text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);
}

export function changedNumbers(ofReplay: unknown, ofGame: unknown): ChangedNumber[] {
  return Array.from(differences(ofReplay, ofGame, ""), ({ path, values: [replay, game] }) => ({
    path: shown(path.slice(1)),
    replay: shown(JSON.stringify(replay)),
    game: shown(JSON.stringify(game)),
  }));
}
