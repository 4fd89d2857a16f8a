import { TICKS_PER_SECOND } from "../numbers.js";
import type { Battle } from "./battle.js";
import { multiplierOf, type Point } from "./state.js";

/** Scores these points times the multiplier, and gives what that came to. */
export function award({ state, arcade, numbers }: Battle, points: number): number {
  const gain = points * multiplierOf(arcade, numbers);
  state.score += gain;
  return gain;
}

export function chargeCombo({ arcade, numbers, emit }: Battle, charge: number, { x, y }: Point): void {
  const { step, most } = numbers.combo;
  const before = multiplierOf(arcade, numbers);
  arcade.charge = Math.min(step * most, arcade.charge + charge);
  const multiplier = multiplierOf(arcade, numbers);
  if (multiplier === before) return;
  // A step that is reached lasts a moment, and does not drain away on the next tick.
  arcade.charge = Math.max(arcade.charge, step * (multiplier - 0.75));
  arcade.tally.bestCombo = Math.max(arcade.tally.bestCombo, multiplier);
  emit({ type: "combo-up", multiplier, x, y });
}

/** The higher it stands, the more risk it takes to keep it there. It waits between stages. */
export function drainCombo({ arcade, numbers }: Battle): void {
  if (arcade.rest > 0) return;
  arcade.charge = Math.max(0, arcade.charge - (numbers.combo.drain * multiplierOf(arcade, numbers)) / TICKS_PER_SECOND);
}

export function loseCombo({ arcade, numbers, emit }: Battle, { x, y }: Point): void {
  const multiplier = multiplierOf(arcade, numbers);
  arcade.charge = 0;
  if (multiplier > 1) emit({ type: "combo-lost", multiplier, x, y });
}

export function graze(battle: Battle, { x, y }: Point): void {
  const { state, arcade, numbers, emit } = battle;
  emit({ type: "grazed", x, y });
  chargeCombo(battle, numbers.combo.graze, { x, y });
  if (++arcade.tally.grazes % numbers.grazesPerBeam > 0 || state.beams >= state.numbers.beam.stock) return;
  state.beams++;
  emit({ type: "caught-beam", x, y });
}
