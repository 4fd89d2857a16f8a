import { createRandom, nextFloat } from "@gridcade/random";
import type { State } from "../rules/state.js";
import { createAdviser } from "./adviser.js";
import { changePlan, randomTaste } from "./changes.js";
import { WORK_PER_SIMULATION } from "./effort.js";
import type { Plan, Taste } from "./plan.js";
import { beginning, type Terms, type Trial, tryPlan } from "./trial.js";

const PLAIN: Taste = { arrow: 1, bomb: 1, ice: 1, poison: 1, upgrade: 1, special: 1 };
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

interface Search extends Pick<Terms, "spare" | "endlessWave"> {
  readonly budget: number;
  readonly onTrial: (best: Trial, simulations: number) => void;
}

/** Below 0 when `a` is the better. */
function compare(a: Trial, b: Trial): number {
  const won = Number(b.ending.reason === "won") - Number(a.ending.reason === "won");
  return won || b.ending.wave - a.ending.wave || a.shortfall - b.shortfall;
}

/**
 * Local search over plans, with restarts. Each round plays openings in many tastes, lets the best few climb by small
 * changes, halves the field until one is left, and has that one climb until it is stuck.
 */
export function search(
  start: State,
  { budget, spare, endlessWave, onTrial }: Search,
): { best: Trial; simulations: number } {
  const adviser = createAdviser(start);
  const random = createRandom("playtest");
  const past = beginning(start);
  let longest = FIRST_LONGEST;
  let spent = 0;
  let best: Trial | undefined;
  const over = (): boolean => best?.ending.reason === "won" || best?.ending.wave === endlessWave || spent >= budget;

  function play(plan: Plan, from: typeof past, fromWave: number, bar?: Terms["bar"]): Trial {
    const mostWork = Math.max(best ? 1 : FIRST_GAME, budget - spent) * WORK_PER_SIMULATION;
    const trial = tryPlan({ ...plan, longest }, from, fromWave, { adviser, spare, endlessWave, mostWork, bar });
    spent = Math.min(budget, spent + Math.max(1, trial.work / WORK_PER_SIMULATION));
    if (!best || compare(trial, best) < 0) best = trial;
    onTrial(best, Math.ceil(spent));
    if (over() || trial.moments.length < longest) return trial;
    // It lost with gold to spend.
    longest *= 3;
    return play(trial.plan, past, 0);
  }

  function open(taste: Taste): Trial {
    return play({ steps: [], taste, longest, rush: new Map() }, past, 0);
  }

  function climb(from: Trial, most = Number.POSITIVE_INFINITY): Trial {
    let [top, current] = [from, from];
    for (let tried = 0, stale = 0; tried < most && stale < STALE && !over(); tried++, stale++) {
      const { plan, fromWave } = changePlan(current, adviser, random);
      const slack = 1 + TOLERANCE * nextFloat(random) * nextFloat(random);
      const bar = { wave: current.ending.wave, shortfall: current.shortfall * slack };
      const trial = play(plan, current, fromWave, bar);
      if (compare(trial, current) < 0 || (trial.ending.wave === bar.wave && trial.shortfall <= bar.shortfall))
        current = trial;
      if (compare(trial, top) < 0) [top, stale] = [trial, 0];
    }
    return top;
  }

  const first = open(PLAIN);
  const nothingToTry = Object.values(adviser.sites).every((sites) => sites.length === 0);
  while (!over() && !nothingToTry) {
    let rivals: Trial[] = [];
    while (rivals.length < OPENINGS && !over()) rivals.push(open(randomTaste(random)));
    rivals = rivals.sort(compare).slice(0, RIVALS);
    for (let round = FIRST_ROUND; rivals.length > 1; round *= 2) {
      rivals = rivals.map((rival) => climb(rival, round)).sort(compare);
      rivals.length >>= 1;
    }
    climb(rivals[0] ?? first);
  }
  return { best: best ?? first, simulations: Math.ceil(spent) };
}
