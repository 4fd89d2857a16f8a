import type { Play } from "../../play.js";
import { RulesError } from "../../rules-error.js";
import type { Level } from "../play/player.js";
import { runStraight } from "../play/straight-run.js";
import type { Route } from "../play/trails.js";

const UNFAITHFUL = "a win that was found from saved states does not play again from the start; `check` finds why";

/** @throws RulesError if the route does not win. */
export function finishWin(level: Level, found: Route, _budget: number): { play: Play<unknown>; spare: number } {
  const { outcome, ...play } = runStraight(level, found);
  if (outcome !== "won") throw new RulesError("load", play, new Error(UNFAITHFUL));
  return { play, spare: 1 };
}
