import type { Seed } from "@gridcade/render-loop";
import { explore } from "../general/explore.js";
import type { Play } from "../play.js";
import { RulesError } from "../rules-error.js";
import type { Inquiry } from "./inquiry.js";
import { inspectedGame } from "./inspected-game.js";
import { playable } from "./playable.js";
import { type Commands, scriptOf } from "./script.js";

const PLAYS = 12;
/** Each fault that is new stops the explorer, which then starts again. */
const MOST_STARTS = 6;
/** The explorer weighs large states itself. With the checks, one of its ticks costs this many of the budget. */
const TICK_COST = 3;

/**
 * Plays that lead far from the start, those that met a fault or a trap first. The explorer forks by `save` and
 * `load`, so they prove nothing until they have been played straight.
 */
export function deepPlays(inquiry: Inquiry, seed: Seed, allowance: number, trapNames: Iterable<string>): Commands[][] {
  const { rules } = inquiry;
  const limit = rules.spent + allowance;
  const met = new Set(trapNames);
  const plays: Play<unknown>[] = [];
  for (let start = 0; start < MOST_STARTS; start++) {
    const { game, alarm } = inspectedGame(rules, seed, (causes) => {
      return !inquiry.isSettled(causes) && !causes.some((cause) => met.has(cause));
    });
    // A start that is cut short by a fault must leave the next enough to get past it.
    const budget = Math.ceil(Math.max(limit - rules.spent, allowance / 2) / TICK_COST);
    const before = rules.spent;
    try {
      plays.push(...explore(game, { seed, budget, plays: PLAYS }));
      rules.spent = before + budget * TICK_COST;
      break;
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      plays.push(error.play);
      rules.spent = Math.min(rules.spent, before + budget * TICK_COST);
      if (alarm.length === 0) break;
      for (const cause of alarm) met.add(cause);
    } finally {
      rules.trapped = undefined;
    }
  }
  return plays.map((play) => playable(rules, scriptOf(seed, play), true));
}
