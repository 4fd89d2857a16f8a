import { createRandom, nextFloat } from "@gridcade/random";
import type { State } from "../rules/state.js";
import { createAdviser } from "./adviser.js";
import { type Attempt, beginning, type Terms } from "./attempt.js";
import { changePlan, randomWeights } from "./changes.js";
import { WORK_PER_SIMULATION } from "./effort.js";
import type { Plan, Weights } from "./plan.js";
import { tryPlan } from "./try-plan.js";

const PLAIN: Weights = { arrow: 1, bomb: 1, ice: 1, poison: 1, upgrade: 1, special: 1 };
/** A rich level is first tried with a modest build, which is quick to play and to read. */
const FIRST_LONGEST = 100;
/** However small the budget, the first plan may cost this many simulations, so that an ordinary game is played out. */
const FIRST_GAME = 50;
const OPENINGS = 24;
const RIVALS = 6;
/** How many changes each rival tries before the field is first halved. */
const FIRST_ROUND = 30;
/** A climb takes a plan that is worse by up to this share, to get off small hills. */
const TOLERANCE = 0.15;
/** A climb ends when this many changes in a row have brought nothing. */
const STALE = 400;

interface Task extends Pick<Terms, "spare" | "endlessWave"> {
  readonly budget: number;
  readonly onAttempt: (best: Attempt, simulations: number) => void;
}

/** Below 0 when `a` is the better. */
function compare(a: Attempt, b: Attempt): number {
  const won = Number(b.ending.reason === "won") - Number(a.ending.reason === "won");
  return won || b.ending.wave - a.ending.wave || a.shortfall - b.shortfall;
}

/**
 * Local search over plans, with restarts. Each round plays openings with many weights, lets the best few climb by small
 * changes, halves the field until one is left, and has that one climb until it is stuck.
 */
export function searchPlans(
  start: State,
  { budget, spare, endlessWave, onAttempt }: Task,
): { best: Attempt; simulations: number } {
  const adviser = createAdviser(start);
  const random = createRandom("playtest");
  const past = beginning(start);
  let longest = FIRST_LONGEST;
  let spent = 0;
  let best: Attempt | undefined;
  const over = (): boolean => best?.ending.reason === "won" || best?.ending.wave === endlessWave || spent >= budget;

  function play(plan: Plan, from: typeof past, fromWave: number, bar?: Terms["bar"]): Attempt {
    const mostWork = Math.max(best ? 1 : FIRST_GAME, budget - spent) * WORK_PER_SIMULATION;
    const attempt = tryPlan({ ...plan, longest }, from, fromWave, { adviser, spare, endlessWave, mostWork, bar });
    spent = Math.min(budget, spent + Math.max(1, attempt.work / WORK_PER_SIMULATION));
    if (!best || compare(attempt, best) < 0) best = attempt;
    onAttempt(best, Math.ceil(spent));
    if (over() || attempt.moments.length < longest) return attempt;
    // It lost with gold to spend.
    longest *= 3;
    return play(attempt.plan, past, 0);
  }

  function open(weights: Weights): Attempt {
    return play({ steps: [], weights, longest, rush: new Map() }, past, 0);
  }

  function climb(from: Attempt, most = Number.POSITIVE_INFINITY): Attempt {
    let [top, current] = [from, from];
    for (let tried = 0, stale = 0; tried < most && stale < STALE && !over(); tried++, stale++) {
      const { plan, fromWave } = changePlan(current, adviser, random);
      const slack = 1 + TOLERANCE * nextFloat(random) * nextFloat(random);
      const bar = { wave: current.ending.wave, shortfall: current.shortfall * slack };
      const attempt = play(plan, current, fromWave, bar);
      if (compare(attempt, current) < 0 || (attempt.ending.wave === bar.wave && attempt.shortfall <= bar.shortfall))
        current = attempt;
      if (compare(attempt, top) < 0) [top, stale] = [attempt, 0];
    }
    return top;
  }

  const first = open(PLAIN);
  const nothingToTry = Object.values(adviser.sites).every((sites) => sites.length === 0);
  while (!over() && !nothingToTry) {
    let rivals: Attempt[] = [];
    while (rivals.length < OPENINGS && !over()) rivals.push(open(randomWeights(random)));
    rivals = rivals.sort(compare).slice(0, RIVALS);
    for (let round = FIRST_ROUND; rivals.length > 1; round *= 2) {
      rivals = rivals.map((rival) => climb(rival, round)).sort(compare);
      rivals.length >>= 1;
    }
    climb(rivals[0] ?? first);
  }
  return { best: best ?? first, simulations: Math.ceil(spent) };
}
