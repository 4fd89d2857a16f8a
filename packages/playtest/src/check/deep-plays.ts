import type { Seed } from "@gridcade/render-loop";
import { explore } from "../general/explore.js";
import { generalSearch } from "../general/general-search.js";
import type { Play } from "../play.js";
import { RulesError } from "../rules-error.js";
import { flawsIn } from "./flaws.js";
import type { Inquiry } from "./inquiry.js";
import { type Forking, type InspectedGame, inspectedGame } from "./inspected-game.js";
import { playable } from "./playable.js";
import { attempt, type Rules } from "./rules.js";
import { type Commands, scriptOf } from "./script.js";

const PLAYS = 8;
/** Each fault that is new stops the explorer, which then starts again. */
const MOST_STARTS = 6;
/** The explorer weighs large states itself. With the checks, one of its ticks costs this many of the budget. */
const TICK_COST = 1.5;
/** The largest state, in values, that is also explored by whole copies. */
const LARGEST_WHOLE = 3000;

/** One way to find plays, with its part of the allowance beside the others'. */
interface Pass {
  readonly forking: Forking;
  readonly share: number;
  find(game: InspectedGame, seed: Seed, budget: number): { plays: Play<unknown>[]; spent: number };
}

const searchForWin: Pass["find"] = (game, seed, budget) => {
  const { commands, ticks, spent } = generalSearch(game)({ setup: undefined, seed, budget, onProgress() {} });
  return { plays: [{ commands, ticks }], spent };
};

const exploreWidely: Pass["find"] = (game, seed, budget) => ({
  plays: explore(game, { seed, budget, plays: PLAYS }),
  spent: budget,
});

/**
 * Plays that lead far from the start, those that met a fault or a trap first. The explorer forks the game, so they
 * prove nothing until they have been played straight.
 */
export function deepPlays(inquiry: Inquiry, seed: Seed, allowance: number, trapNames: Iterable<string>): Commands[][] {
  const { rules } = inquiry;
  const met = new Set(trapNames);
  const mayCopy = canCopyWhole(rules, seed);
  const forking = mayCopy && inquiry.spoiled.size > 0 ? "whole" : "save";
  const passes: Pass[] = [
    ...(rules.game.outcome ? [{ forking, find: searchForWin, share: 4 } as const] : []),
    { forking, find: exploreWidely, share: 3 },
    ...(mayCopy && forking === "save" ? [{ forking: "whole", find: exploreWidely, share: 1 } as const] : []),
  ];
  const shares = passes.reduce((sum, { share }) => sum + share, 0);
  const plays = passes.flatMap((pass) => makePass(pass, inquiry, seed, (allowance * pass.share) / shares, met));
  return plays.map((play) => playable(rules, scriptOf(seed, play), true));
}

/** A key that `save` leaves out is lost at each of the explorer's forks, so that it would never reach the door. */
function canCopyWhole(rules: Rules, seed: Seed): boolean {
  const answer = attempt(() => {
    const branch = rules.start(seed);
    const size = { values: 0 };
    const isPlain = flawsIn(branch.state, size).notPlain.length === 0;
    return isPlain && size.values <= LARGEST_WHOLE && rules.ask(branch, "save") !== branch.state;
  });
  return answer === true;
}

/** `met` holds the causes that are no news, and gains those that are met. */
function makePass(
  { forking, find }: Pass,
  inquiry: Inquiry,
  seed: Seed,
  allowance: number,
  met: Set<string>,
): Play<unknown>[] {
  const { rules } = inquiry;
  const limit = rules.spent + allowance;
  const isNew = (causes: readonly string[]): boolean =>
    !inquiry.isSettled(causes) && !causes.some((cause) => met.has(cause));
  const plays: Play<unknown>[] = [];
  for (let start = 0; start < MOST_STARTS; start++) {
    const { game, alarm } = inspectedGame(rules, seed, forking, isNew);
    // A start that is cut short by a fault must leave the next enough to get past it.
    const budget = Math.ceil(Math.max(limit - rules.spent, allowance / 2) / TICK_COST);
    const whenDone = rules.spent + budget * TICK_COST;
    try {
      const before = rules.spent;
      const found = find(game, seed, budget);
      plays.push(...found.plays);
      rules.spent = before + found.spent * TICK_COST;
      break;
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      plays.push(error.play);
      rules.spent = Math.min(rules.spent, whenDone);
      if (alarm.length === 0) break;
      for (const cause of alarm) met.add(cause);
    } finally {
      rules.trapped = undefined;
    }
  }
  return plays;
}
