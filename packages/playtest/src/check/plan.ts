import { createRandom } from "@gridcade/random";
import type { Bot, Seed } from "@gridcade/render-loop";
import type { Progress } from "../search.js";
import { deepPlays } from "./deep-plays.js";
import { checkOtherGames, checkSecondRun } from "./determinism.js";
import type { Inquiry } from "./inquiry.js";
import { canFork, checkSaves } from "./saves.js";
import { nthSeed } from "./script.js";
import { reportTickFaults } from "./tick-faults.js";
import { traceOf } from "./trace.js";
import { reportTrappedCalls, type Trapping } from "./trapped-calls.js";
import { driverOf, type Walk } from "./walk.js";
import { watch } from "./watch.js";

export interface Task {
  readonly seed: Seed;
  readonly budget: number;
  readonly bots?: (seed: Seed) => readonly Bot<object>[];
  readonly onProgress?: (progress: Progress) => void;
}

/** Of the budget. What is left at the end goes to more walks. */
const SHARES = { bots: 0.4, firstWalks: 0.2, longWalk: 0.04, explorer: 0.35, trappedCalls: 0.2 };
/** A play that is compared in every way costs about this many times what it cost to play once. */
const COMPARED = 7;
const WALK_TICKS = [40, 150, 600, 10, 150, 2500];
/** Of random play after each of the explorer's plays. */
const TAIL_TICKS = 30;
const BOT_SLIPS = [0, 0.002, 0.02];
const MOST_FINDINGS = 20;
const MOST_TRAPPINGS = 200;

/** Shares the budget out among the ways to play a game. */
export function playAll(inquiry: Inquiry, { seed, budget, bots, onProgress }: Task): void {
  const { rules } = inquiry;
  const random = createRandom(seed, "check");
  const trappings: Trapping[] = [];
  const trapNames = new Set<string>();
  let [walks, botGames] = [0, 0];

  const left = (): number => (inquiry.findings.length < MOST_FINDINGS ? budget - inquiry.spent : 0);

  /** Plays one game for at most `allowance`, and then compares it with other runs of the same play. */
  function play(own: Seed, allowance: number, walk: Omit<Walk, "limit">, isCompared = true): void {
    const limit = rules.spent + Math.min(allowance, left()) / (isCompared ? COMPARED : 2);
    const watched = watch(rules, own, driverOf(rules, random, { ...walk, limit }), { mend: true });
    const { script, trapped } = watched;
    if (trapped.size > 0) {
      const isNew = [...trapped.keys()].some((name) => !trapNames.has(name));
      if (isNew || walk.opening || trappings.length < MOST_TRAPPINGS) trappings.push({ script, trapped });
      for (const name of trapped.keys()) trapNames.add(name);
    }
    let trace = traceOf(rules, script, watched.trace);
    checkSecondRun(inquiry, watched, trace);
    reportTickFaults(inquiry, watched);
    const sound = trace.thrown ? { seed: own, ticks: script.ticks.slice(0, trace.thrown.tick - 1) } : script;
    if (isCompared && trace.thrown?.tick !== 0) {
      if (trace.thrown) trace = traceOf(rules, sound);
      if (!trace.thrown) {
        checkOtherGames(inquiry, sound, trace);
        if (canFork(inquiry)) checkSaves(inquiry, sound, trace);
      }
    }
    onProgress?.({ spent: Math.min(budget, inquiry.spent), budget });
  }

  function repeat(allowance: number, playOne: (rest: number) => void): void {
    const end = inquiry.spent + allowance;
    while (inquiry.spent < end && left() > 0) playOne(end - inquiry.spent);
  }

  function walkAtRandom(rest: number): void {
    const ticks = WALK_TICKS[walks % WALK_TICKS.length] as number;
    // Every third is only run twice, which costs less and so covers more ground.
    const isCompared = walks < 2 * WALK_TICKS.length || Math.floor(walks / WALK_TICKS.length) % 3 === 0;
    play(nthSeed(seed, walks), rest, { ticks, isIdle: walks === 2 }, isCompared);
    walks++;
  }

  function playWithBots(rest: number): void {
    const own = nthSeed(seed, botGames);
    const slips = rules.game.moves ? BOT_SLIPS[botGames % BOT_SLIPS.length] : 0;
    // The first goes as far as it can; the comparisons come with the next.
    play(own, botGames === 0 ? rest / 2 : rest, { bots: bots?.(own), slips, ticks: Infinity }, botGames > 0);
    botGames++;
  }

  if (!rules.game.moves && !bots) {
    const message = "the game has no moves, so it was only played with no input";
    const hint = 'add moves(state, seat), which lists what a player can do: [[], [{ action: "left" }]]';
    inquiry.report({ code: "missing-moves", tick: 0, member: "moves", message, hint, causes: [] }, { seed, ticks: [] });
  }
  if (!rules.game.moves && bots) repeat(budget, playWithBots);
  repeat(budget * SHARES.firstWalks, walkAtRandom);
  if (bots) repeat(budget * SHARES.bots, playWithBots);
  for (const isIdle of [true, false]) play(seed, 2 * budget * SHARES.longWalk, { ticks: Infinity, isIdle }, false);
  if (rules.game.moves && canFork(inquiry) && left() > 0) {
    const openings = deepPlays(inquiry, seed, Math.min(left() / 2, budget * SHARES.explorer), trapNames);
    for (const opening of openings) if (left() > 0) play(seed, left(), { opening, ticks: TAIL_TICKS });
  }
  repeat(left(), walkAtRandom);
  reportTrappedCalls(inquiry, trappings, budget * SHARES.trappedCalls);
}
