import { TICKS_PER_SECOND } from "../numbers.js";
import type { Battle } from "./battle.js";

/** The stages from one boss to the next. */
export const ROUND = ["formation", "formation", "raid", "formation", "boss"] as const;

/** These first stages open with a hint. */
export const TEACHING_STAGES = 2;

/** Beyond this, a shot could not be seen and dodged on a phone. */
const MOST_PACE = 1.9;
/** By this stage, the game's own numbers bring an attack on every tick. */
const LAST_RISE = 30;
/** Two ships shoot twice as much, and share the attacks. */
const RATE_FOR_TWO = 1.4;

export function kindOfStage(stage: number): (typeof ROUND)[number] {
  return ROUND[(stage - 1) % ROUND.length] ?? "boss";
}

export function bossesBefore(stage: number): number {
  return Math.floor((stage - 1) / ROUND.length);
}

/** How many times as fast as in the first stage the enemy's shots and dives are. */
export function paceOf({ arcade, numbers }: Battle): number {
  return Math.min(MOST_PACE, 1 + numbers.attack.faster * (arcade.stage - 1));
}

/** In pixels a tick. */
export function bulletSpeedOf(battle: Battle): number {
  return (battle.numbers.attack.speed * paceOf(battle)) / TICKS_PER_SECOND;
}

/** How many times as often as in the first stage the enemy attacks. */
export function rateOf({ state, arcade, numbers }: Battle): number {
  let rate = state.second ? RATE_FOR_TWO : 1;
  for (let stage = 1; stage < Math.min(arcade.stage, LAST_RISE); stage++) rate *= 1 + numbers.attack.sooner;
  return rate;
}
