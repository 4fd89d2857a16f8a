import type { Spawn } from "@gridcade/tdl-parser";
import { kindOf, NUMBERS } from "../rules/numbers.js";

export interface WaveFigures {
  readonly monsters: number;
  /** Until its last monster appears, to the hundredth. */
  readonly seconds: number;
  readonly health: number;
  readonly gold: number;
}

export function figuresOfWave(spawns: readonly Spawn[]): WaveFigures {
  let [seconds, health, gold] = [0, 0, 0];
  for (const { id, delay } of spawns) {
    const monster = NUMBERS.monsters[kindOf(id)];
    seconds += delay;
    health += monster.health;
    gold += monster.gold;
  }
  return { monsters: spawns.length, seconds: Number(seconds.toFixed(2)), health, gold };
}
