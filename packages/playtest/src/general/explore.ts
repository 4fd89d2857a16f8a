import type { Game, Seed } from "@gridcade/render-loop";
import type { Play } from "../play.js";
import { Explorer } from "./explorer/explorer.js";
import { blaming, playerOf } from "./play/blame.js";
import type { Level } from "./play/player.js";
import { runStraight } from "./play/straight-run.js";
import type { Route } from "./play/trails.js";
import { firstSurvey } from "./roles/first-survey.js";
import { searchable } from "./search-worker.js";

export interface ExploreOptions<Setup> {
  readonly setup?: Setup;
  readonly seed?: Seed;
  /** In ticks. */
  readonly budget: number;
  readonly plays: number;
}

/**
 * Explores for the whole budget, and gives at most so many plays to far and different states, a win first if it met one.
 *
 * @throws RulesError
 */
export function explore<State, Command, Setup, Event>(
  rules: Game<State, Command, Setup, Event>,
  { setup, seed = 0, budget, plays }: ExploreOptions<Setup>,
): Play<Command>[] {
  const level: Level = { game: searchable(rules as Game<unknown, unknown, unknown>, ["moves"]), setup, seed };
  if (runStraight(level, []).outcome) return [];
  const player = playerOf(level);
  function routes(): Route[] {
    const explorer = new Explorer(player, firstSurvey(player, budget / 20));
    const wins: Route[] = [];
    while (explorer.advance(budget) === "won") if (wins.length === 0) wins.push(player.route());
    return [...wins, explorer.nearest(), ...explorer.rarest(plays)].slice(0, plays);
  }
  return blaming(player, routes).map((route) => {
    const { commands, ticks } = runStraight(level, route);
    return { commands, ticks } as Play<Command>;
  });
}
