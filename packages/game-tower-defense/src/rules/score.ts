import { POINTS } from "./numbers.js";
import type { State } from "./state.js";
import { refundOf } from "./tower-figures.js";

/** Towers count for what they would sell for, so that nothing is gained by selling them at the last moment. */
export function scoreOf({ outcome, kills, waves, lives, gold, towers, world }: State): number {
  const fought = kills * POINTS.kill + waves.started * POINTS.wave;
  if (outcome !== "won") return fought;
  const wealth = towers.reduce((sum, tower) => sum + refundOf(world.numbers, tower), gold);
  return fought + lives * POINTS.life + Math.floor(wealth);
}
