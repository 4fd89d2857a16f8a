import { createRandom } from "@gridcade/random";
import { withTougherMonsters } from "../rules/numbers.js";
import { isLongRoad, type Site } from "../rules/sites.js";
import { createAdviser } from "./adviser.js";
import { beginning, type Terms } from "./attempt.js";
import { randomWeights } from "./changes.js";
import { PLAIN_CHASE } from "./chase-changes.js";
import { DEFAULT_BUDGET, WORK_PER_SIMULATION } from "./effort.js";
import { FIRST_LONGEST, opening, PLAIN_WEIGHTS, type Plan } from "./plan.js";
import type { Task } from "./simulator.js";
import { tryPlan } from "./try-plan.js";

/** A level has everything to spare if monsters of this many times the health can be beaten. */
const TOUGHEST = 8;
/** The way there has two to the power of this many grades, each 3.3 % tougher than the last. */
const HALVINGS = 6;
const GRADES = 1 << HALVINGS;
const RANDOM_OPENINGS = 7;
/** In simulations: no further player starts past the first, and no game goes on past the second. */
const BUDGET = { players: 300, games: DEFAULT_BUDGET };
/** Stops a game at its defeat. */
export const MUST_WIN: NonNullable<Terms["bar"]> = { wave: Number.POSITIVE_INFINITY, shortfall: 0 };

/** One fixed way to play. */
interface Player {
  readonly plan: Plan;
  readonly sites: readonly Site[];
}

/** By roots and products, since `**` may round otherwise on another engine. */
function healthFactorAt(grade: number): number {
  let [step, factor] = [TOUGHEST, 1];
  for (let done = 0; done < HALVINGS; done++) step = Math.sqrt(step);
  for (let done = 0; done < grade; done++) factor *= step;
  return factor;
}

/** The factor on every monster's health that a `spare` stands for. */
export function healthFactorOf(spare: number): number {
  return healthFactorAt(Math.round(spare * GRADES));
}

function* playersOf({ start, survey }: Task): Generator<Player> {
  const random = createRandom("playtest", "spare");
  const plain = opening(PLAIN_WEIGHTS);
  for (let index = 0; index <= RANDOM_OPENINGS; index++) {
    const plan = index === 0 ? plain : opening(randomWeights(random));
    yield { plan, sites: survey.beginning };
    if (isLongRoad(start.world)) yield { plan, sites: survey.wholeRoad() };
  }
  yield { plan: { ...plain, chases: [PLAIN_CHASE] }, sites: survey.beginning };
}

/**
 * How much a won level has to spare, from 0 to 1: the most by which its monsters' health can be multiplied with one of
 * a few fixed players still winning, on a logarithmic scale from 1 to `TOUGHEST`. The players are the same for every
 * level, so neither the search's luck nor its budget plays a part.
 */
export function spareOf(task: Task): number {
  let spent = 0;
  let longest = FIRST_LONGEST;

  function wins(player: Player, grade: number): boolean {
    if (spent >= BUDGET.games) return false;
    const { world } = task.start;
    const numbers = withTougherMonsters(world.numbers, healthFactorAt(grade));
    const start = { ...task.start, world: { ...world, numbers } };
    const adviser = createAdviser(start, task.survey, player.sites);
    const terms = { ...task, adviser, mostWork: (BUDGET.games - spent) * WORK_PER_SIMULATION, bar: MUST_WIN };
    const { ending, moments, work } = tryPlan({ ...player.plan, longest }, beginning(start), 0, terms);
    spent += Math.max(1, work / WORK_PER_SIMULATION);
    if (ending.reason === "won" || moments.length < longest) return ending.reason === "won";
    // It lost with gold to spend.
    longest *= 3;
    return wins(player, grade);
  }

  let best = 0;
  for (const player of playersOf(task)) {
    // The first player tries the top at once. A later one seldom beats the record by much, so its steps start small.
    const first = spent === 0;
    if (first && wins(player, GRADES)) return 1;
    for (let lost = first ? GRADES : GRADES + 1, stride = first ? GRADES : 1; lost - best > 1; stride *= 2) {
      const grade = Math.min(best + stride, (best + lost) >> 1);
      if (wins(player, grade)) best = grade;
      else lost = grade;
    }
    if (best === GRADES || spent >= BUDGET.players) break;
  }
  return best / GRADES;
}
