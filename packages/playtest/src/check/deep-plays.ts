import type { Seed } from "@gridcade/render-loop";
import { explore } from "../general/explore.js";
import type { Play } from "../play.js";
import { RulesError } from "../rules-error.js";
import { flawsIn } from "./flaws.js";
import type { Inquiry } from "./inquiry.js";
import { type Forking, inspectedGame } from "./inspected-game.js";
import { playable } from "./playable.js";
import { attempt, type Rules } from "./rules.js";
import { type Commands, scriptOf } from "./script.js";

const PLAYS = 10;
/** Each fault that is new stops the explorer, which then starts again. */
const MOST_STARTS = 6;
/** The explorer weighs large states itself. With the checks, one of its ticks costs this many of the budget. */
const TICK_COST = 2;
/** The largest state, in values, that is also explored by whole copies; and the part of the allowance for that. */
const WHOLE = { values: 3000, share: 0.3 };

/**
 * Plays that lead far from the start, those that met a fault or a trap first. The explorer forks the game, so they
 * prove nothing until they have been played straight.
 */
export function deepPlays(inquiry: Inquiry, seed: Seed, allowance: number, trapNames: Iterable<string>): Commands[][] {
  const { rules } = inquiry;
  const met = new Set(trapNames);
  const share = !canCopyWhole(rules, seed) ? 0 : inquiry.spoiled.size > 0 ? 1 : WHOLE.share;
  const plays = [
    ...(share < 1 ? exploreBy("save", inquiry, seed, allowance * (1 - share), met) : []),
    ...(share > 0 ? exploreBy("whole", inquiry, seed, allowance * share, met) : []),
  ];
  return plays.map((play) => playable(rules, scriptOf(seed, play), true));
}

/** A key that `save` leaves out is lost at each of the explorer's forks, so that it would never reach the door. */
function canCopyWhole(rules: Rules, seed: Seed): boolean {
  const answer = attempt(() => {
    const branch = rules.start(seed);
    const size = { values: 0 };
    const isPlain = flawsIn(branch.state, size).notPlain.length === 0;
    return isPlain && size.values <= WHOLE.values && rules.ask(branch, "save") !== branch.state;
  });
  return answer === true;
}

/** `met` holds the causes that are no news, and gains those that are met. */
function exploreBy(forking: Forking, inquiry: Inquiry, seed: Seed, allowance: number, met: Set<string>): Play<unknown>[] {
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
      plays.push(...explore(game, { seed, budget, plays: PLAYS }));
      rules.spent = whenDone;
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
