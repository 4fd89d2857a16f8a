import { carryOut, type Order, refusalOf } from "../rules/commands.js";
import type { State } from "../rules/state.js";
import type { Given, Terms } from "./attempt.js";
import { WORK_PER_THING } from "./effort.js";
import type { Moment, Plan, Step } from "./plan.js";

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
  /** Returns the gold in hand if that was too little for the next step, which need not be looked at until it changes. */
  takeSteps(now: Moment): number;
  /** An adviser that had nothing to suggest is asked again. */
  beginWave(): void;
}

/** Turns a plan's steps into orders as gold comes in, and past the last of them asks the adviser. */
export function followPlan(state: State, plan: Plan, tally: Tally, { adviser, mostWork }: Terms): PlanFollower {
  const { steps, moments, orders } = tally;
  let advisedOfNothing = false;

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

  function takeSteps({ wave, tick }: Moment): number {
    for (let step = nextStep(); step && tally.work < mostWork; step = nextStep()) {
      const { order, notBefore } = step;
      if (notBefore && (wave < notBefore.wave || (wave === notBefore.wave && tick < notBefore.tick))) break;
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
        moments.push({ wave, tick });
      }
    }
    return -1;
  }

  function beginWave(): void {
    advisedOfNothing = false;
  }

  return { give, takeSteps, beginWave };
}
