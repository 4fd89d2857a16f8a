import { createRandom } from "@gridcade/random";
import type { Bot, Seed } from "@gridcade/render-loop";
import type { AnyGame } from "../game.js";
import type { Progress } from "../search.js";
import { deepPlays } from "./deep-plays.js";
import { checkOtherGames, checkSecondRun } from "./determinism.js";
import type { Inquiry } from "./inquiry.js";
import { canFork, checkSaves } from "./saves.js";
import { nthSeed, type Script, upTo } from "./script.js";
import { checkSecondCopy } from "./second-copy.js";
import { reportTickFaults } from "./tick-faults.js";
import { type Trace, traceOf } from "./trace.js";
import { reportTrappedCalls, type Trapping } from "./trapped-calls.js";
import { driverOf, type Walk } from "./walk.js";
import { type Watched, watch } from "./watch.js";

export interface Task {
  readonly seed: Seed;
  readonly budget: number;
  readonly bots?: (seed: Seed) => readonly Bot<object>[];
  readonly secondCopy?: AnyGame;
  readonly onProgress?: (progress: Progress) => void;
}

/** Of the budget. What is left at the end goes to more walks. */
const SHARES = { plainWalks: 0.04, firstWalks: 0.12, bots: 0.4, longWalk: 0.05, explorer: 0.45, trappedCalls: 0.2 };
/** What a play costs in all, in plays: when it is only run a second time, and when it is compared in every way. */
const COSTS = { twice: 1.5, compared: 7 };
/** Walks of each length get the same part of the budget. The shortest try many seeds. */
const WALK_TICKS = [3, 12, 40, 150, 600, 2500];
/** Of random play after each of the explorer's plays. */
const TAIL_TICKS = 30;
const BOT_SLIPS = [0, 0, 0.002, 0.02];
/** The first wins and the first losses are compared in every way, whichever kind of play they end. */
const ENDINGS_COMPARED = 2;
const MOST_FINDINGS = 20;
const MOST_FOR_SECOND_COPY = 30;
const MOST_TRAPPINGS = 200;

/** Shares the budget out among the ways to play a game. */
export function playAll(inquiry: Inquiry, { seed, budget, bots, secondCopy, onProgress }: Task): void {
  const { rules } = inquiry;
  const random = createRandom(seed, "check");
  const trappings: Trapping[] = [];
  /** The latest first, as the first copy had the most in its caches for those. */
  const forSecondCopy: Script[] = [];
  const trapNames = new Set<string>();
  // The longer start with a handicap, so that a small budget is not spent on one walk.
  const lengths = WALK_TICKS.map((ticks) => ({ ticks, walks: 0, spent: 20 * ticks }));
  const endings = { won: 0, lost: 0 };
  let [walks, botGames] = [0, 0];

  const left = (): number => (inquiry.findings.length < MOST_FINDINGS ? budget - inquiry.spent : 0);

  function keepTrapping({ script, trapped }: Watched, isDeep: boolean): void {
    const isNew = [...trapped.keys()].some((name) => !trapNames.has(name));
    if (isNew || (trapped.size > 0 && (isDeep || trappings.length < MOST_TRAPPINGS)))
      trappings.push({ script, trapped });
    for (const name of trapped.keys()) trapNames.add(name);
  }

  /** Plays one game and checks it, for about `allowance`. An opening is played whatever it costs. */
  function play(own: Seed, allowance: number, walk: Omit<Walk, "limit">, mayCompare: boolean): void {
    const before = rules.spent;
    const limit = before + Math.min(allowance, left()) / (mayCompare ? COSTS.compared : COSTS.twice);
    const watched = watch(rules, own, driverOf(rules, random, { ...walk, limit }), { mend: true });
    const cost = (rules.spent - before) * COSTS.compared;
    const isAffordable = !walk.opening || cost < allowance;
    keepTrapping(watched, walk.opening !== undefined);
    if (secondCopy && (walk.opening || (mayCompare && forSecondCopy.length < MOST_FOR_SECOND_COPY)))
      forSecondCopy.unshift(watched.script);
    const trace = traceOf(rules, watched.script, watched.trace);
    checkSecondRun(inquiry, watched, trace);
    reportTickFaults(inquiry, watched);
    const ending = walk.opening || cost < budget / 4 ? watched.ending : undefined;
    const isNewEnding = ending !== undefined && ++endings[ending] <= ENDINGS_COMPARED;
    if (isNewEnding || (mayCompare && isAffordable)) compareRuns(inquiry, watched.script, trace);
    onProgress?.({ spent: Math.min(budget, inquiry.spent), budget });
  }

  function repeat(allowance: number, playOne: (rest: number) => void): void {
    const end = inquiry.spent + allowance;
    while (inquiry.spent < end && left() > 0) playOne(end - inquiry.spent);
  }

  function walkAtRandom(rest: number, isPlain = false): void {
    const length = lengths.reduce((least, other) => (other.spent < least.spent ? other : least));
    const before = inquiry.spent;
    // A walk that is only run twice costs less, and so covers more ground.
    const mayCompare = !isPlain && length.walks % (length.ticks > 3 ? 2 : 20) === 0;
    const isThorough = !isPlain && length.walks % 10 === 0;
    play(nthSeed(seed, walks++), Math.max(rest / 2, budget / 50), { ticks: length.ticks, isThorough }, mayCompare);
    if (!isPlain) length.walks++;
    length.spent += inquiry.spent - before;
  }

  function playWithBots(rest: number): void {
    const own = nthSeed(seed, botGames);
    const slips = rules.game.moves ? BOT_SLIPS[botGames % BOT_SLIPS.length] : 0;
    const mayCompare = botGames++ % 3 > 0;
    play(own, Math.max(rest / 2, budget / 20), { bots: bots?.(own), slips, ticks: Infinity }, mayCompare);
  }

  if (!rules.game.moves && !bots) {
    const message = "the game has no moves, so it was only played with no input";
    const hint = 'add moves(state, seat), which lists what a player can do: [[], [{ action: "left" }]]';
    inquiry.report({ code: "missing-moves", tick: 0, member: "moves", message, hint, causes: [] }, { seed, ticks: [] });
  }
  if (!rules.game.moves && bots) repeat(budget, playWithBots);
  // What the rules do only once in a process must happen in a play that is watched, not in a fork beside one.
  repeat(budget * SHARES.plainWalks, (rest) => walkAtRandom(rest, true));
  repeat(budget * SHARES.firstWalks, walkAtRandom);
  if (bots) repeat(budget * SHARES.bots, playWithBots);
  for (const isIdle of [true, false])
    if (left() > 0) play(seed, budget * SHARES.longWalk, { ticks: Infinity, isIdle }, false);
  if (rules.game.moves && canFork(inquiry) && left() > 0) {
    const openings = deepPlays(inquiry, seed, Math.min(0.65 * left(), budget * SHARES.explorer), trapNames);
    for (const opening of openings) play(seed, left() / 2, { opening, ticks: TAIL_TICKS }, true);
  }
  repeat(left(), walkAtRandom);
  if (secondCopy) checkSecondCopy(inquiry, secondCopy, forSecondCopy);
  reportTrappedCalls(inquiry, trappings, budget * SHARES.trappedCalls);
}

/** Compares a play, up to where it throws, with runs of it among other games, forks and loads. */
function compareRuns(inquiry: Inquiry, whole: Script, wholeTrace: Trace): void {
  const { thrown } = wholeTrace;
  const script = thrown ? upTo(whole, Math.max(0, thrown.tick - 1)) : whole;
  const trace = thrown ? traceOf(inquiry.rules, script) : wholeTrace;
  if (trace.thrown) return;
  checkOtherGames(inquiry, script, trace);
  checkSaves(inquiry, script, trace);
}
