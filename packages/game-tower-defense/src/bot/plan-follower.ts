import { carryOut, type Order, refusalOf } from "../rules/commands.js";
import type { State } from "../rules/state.js";
import type { Given, Terms } from "./attempt.js";
import { type Chaser, createChaser } from "./chase.js";
import { WORK_PER_THING } from "./effort.js";
import { type Chase, isBefore, type Moment, type Plan, type Step } from "./plan.js";

const ignore = (): void => {};

/** What an attempt has done so far. */
export interface Tally {
  readonly steps: Step[];
  readonly moments: Moment[];
  readonly orders: Given[];
  work: number;
}

export interface PlanFollower {
  give(order: Order): void;
  /** Gives the orders that are due. */
  look(now: Moment): void;
  /** How many ticks until the plan does something by the clock alone. */
  ticksToWait(now: Moment): number;
  /** An adviser that had nothing to suggest is asked again. */
  beginWave(): void;
}

/** Turns a plan's steps into orders as gold comes in, and past the last of them asks the adviser. */
export function followPlan(state: State, plan: Plan, tally: Tally, terms: Terms): PlanFollower {
  const { adviser, survey, sitesAhead, mostWork } = terms;
  const { steps, moments, orders } = tally;
  let advisedOfNothing = false;
  /** The gold that was too little for the next step, which need not be looked at until that changes. */
  let lackedAt = -1;
  let chaser: Chaser | undefined;

  function give(order: Order): void {
    carryOut(state, order, ignore);
    orders.push({ time: state.time, order });
    tally.work += WORK_PER_THING + 3 * state.towers.length;
  }

  function nextStep(): Step | undefined {
    if (moments.length === steps.length && steps.length < plan.longest && !advisedOfNothing) {
      const order = adviser.advise(state, plan.weights);
      tally.work += 4 * WORK_PER_THING * (4 + state.towers.length);
      if (order) steps.push({ order });
      else advisedOfNothing = true;
    }
    return steps[moments.length];
  }

  function takeSteps(now: Moment): number {
    for (let step = nextStep(); step && tally.work < mostWork; step = nextStep()) {
      const { order, notBefore } = step;
      if (notBefore && isBefore(now, notBefore)) break;
      const refusal = refusalOf(state, order);
      if (refusal === "no-gold") return state.gold;
      if (refusal === "tree") {
        const felling: Order = { type: "clear-tree", x: order.x, y: order.y };
        if (refusalOf(state, felling)) return state.gold;
        give(felling);
      } else if (refusal) {
        steps.splice(moments.length, 1);
      } else {
        give(order);
        moments.push(now);
      }
    }
    return -1;
  }

  function look(now: Moment): void {
    let chase: Chase | undefined;
    for (const next of plan.chases) if (!isBefore(now, next.from)) chase = next;
    if (!chase || now.wave > chase.lastWave) {
      if (state.gold !== lackedAt) lackedAt = takeSteps(now);
      return;
    }
    chaser ??= createChaser(state, survey, sitesAhead, tally);
    while (tally.work < mostWork) {
      const due = chaser.nextOrders(chase);
      if (due.length === 0) break;
      for (const order of due) give(order);
    }
  }

  function ticksToWait(now: Moment): number {
    let ticks = Number.POSITIVE_INFINITY;
    for (const due of [steps[moments.length]?.notBefore, ...plan.chases.map(({ from }) => from)])
      if (due?.wave === now.wave && due.tick > now.tick) ticks = Math.min(ticks, due.tick - now.tick);
    return ticks;
  }

  function beginWave(): void {
    [advisedOfNothing, lackedAt, chaser] = [false, -1, undefined];
  }

  return { give, look, ticksToWait, beginWave };
}
