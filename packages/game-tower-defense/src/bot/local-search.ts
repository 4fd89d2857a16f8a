import { createRandom, nextFloat } from "@gridcade/random";
import { isLongRoad } from "../rules/sites.js";
import { type Adviser, createAdviser } from "./adviser.js";
import { type Attempt, compareAttempts } from "./attempt.js";
import { changePlan, randomWeights } from "./changes.js";
import { changeChase, PLAIN_CHASE } from "./chase-changes.js";
import { FIRST_LONGEST, opening, PLAIN_WEIGHTS, type Plan, samePlan } from "./plan.js";
import { createSimulator, type Simulation, type Task } from "./simulator.js";

const OPENINGS = 24;
const RIVALS = 6;
/** How many changes each rival tries before the field is first halved. */
const FIRST_ROUND = 30;
/** A climb takes a plan that is worse by up to this share, to get off small hills. */
const TOLERANCE = 0.15;
/** A climb ends when this many changes in a row have brought nothing. */
const STALE = 400;
/** The share of the budget that chases may take. */
const CHASE_SHARE = 0.1;
/** Chases end when this many in a row have brought nothing. */
const STALE_CHASES = 25;

export interface Found {
  readonly best: Attempt;
  readonly simulations: number;
}

/** Plays the plainest plan, and no other. */
export function tryFirstPlan(task: Task): Found {
  const simulator = createSimulator(task);
  const adviser = createAdviser(task.start, task.survey, task.survey.beginning);
  return { best: simulator.play({ plan: opening(PLAIN_WEIGHTS), adviser }), simulations: Math.ceil(simulator.spent) };
}

/**
 * Local search over plans, with restarts. Each round plays openings with many weights, lets the best few climb by small
 * changes, halves the field until one is left, and has that one climb until it is stuck. At each stage the best plan is
 * also tried with chases.
 */
export function searchPlans(task: Task): Found {
  const { start, survey, budget } = task;
  const simulator = createSimulator(task);
  const [random, chaseRandom] = [createRandom("playtest"), createRandom("playtest", "chase")];
  let adviser = createAdviser(start, survey, survey.beginning);
  let longest = FIRST_LONGEST;
  let spentChasing = 0;

  function play(plan: Plan, from: Pick<Simulation, "past" | "fromWave" | "bar"> = {}): Attempt {
    const attempt = simulator.play({ ...from, plan: { ...plan, longest }, adviser });
    if (simulator.over || attempt.moments.length < longest) return attempt;
    // It lost with gold to spend.
    longest *= 3;
    return play(attempt.plan);
  }

  function climb(from: Attempt, most = Number.POSITIVE_INFINITY): Attempt {
    let [top, current] = [from, from];
    for (let tried = 0, stale = 0; tried < most && stale < STALE && !simulator.over; tried++, stale++) {
      const { plan, fromWave } = changePlan(current, adviser, random);
      const slack = 1 + TOLERANCE * nextFloat(random) * nextFloat(random);
      if (samePlan({ ...plan, longest }, current.plan)) continue;
      const bar = { wave: current.ending.wave, shortfall: current.shortfall * slack };
      const attempt = play(plan, { past: current, fromWave, bar });
      const tolerable = attempt.ending.wave === bar.wave && attempt.shortfall <= bar.shortfall;
      if (tolerable || compareAttempts(attempt, current) < 0) current = attempt;
      if (compareAttempts(attempt, top) < 0) [top, stale] = [attempt, 0];
    }
    return top;
  }

  /** A chase's orders are not steps of its plan, so it climbs by changes of its own. */
  function chase(from: Attempt): void {
    let top = from;
    for (let stale = 0; stale < STALE_CHASES && spentChasing < CHASE_SHARE * budget && !simulator.over; stale++) {
      const before = simulator.spent;
      const { plan, fromWave } =
        spentChasing > 0
          ? changeChase(top, chaseRandom)
          : { plan: { ...top.plan, chases: [PLAIN_CHASE] }, fromWave: 0 };
      const bar = { wave: top.ending.wave, shortfall: top.shortfall };
      const attempt = simulator.play({ plan, past: top, fromWave, bar, adviser });
      spentChasing += simulator.spent - before;
      if (compareAttempts(attempt, top) < 0) [top, stale] = [attempt, 0];
    }
  }

  const first = play(opening(PLAIN_WEIGHTS));
  const advisers: Adviser[] = [adviser];
  if (!simulator.over && isLongRoad(start.world)) {
    // Towers at the beginning make for shorter games, so the two take turns, and the one that opens better goes first.
    adviser = createAdviser(start, survey, survey.wholeRoad());
    const better = compareAttempts(play(opening(PLAIN_WEIGHTS)), first) < 0;
    advisers.splice(better ? 0 : 1, 0, adviser);
  }
  for (let turn = 0; !simulator.over; turn++) {
    adviser = advisers[turn % advisers.length] as Adviser;
    let rivals: Attempt[] = [];
    while (rivals.length < OPENINGS && !simulator.over) rivals.push(play(opening(randomWeights(random))));
    rivals = rivals.sort(compareAttempts).slice(0, RIVALS);
    for (let changes = FIRST_ROUND; rivals.length > 1; changes *= 2) {
      chase(rivals[0] as Attempt);
      rivals = rivals.map((rival) => climb(rival, changes)).sort(compareAttempts);
      rivals.length >>= 1;
    }
    chase(rivals[0] as Attempt);
    chase(climb(rivals[0] as Attempt));
  }
  return { best: simulator.best ?? first, simulations: Math.ceil(simulator.spent) };
}
