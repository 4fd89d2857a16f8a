import { createRandom, nextFloat, type Random, type Seed } from "@gridcade/random";
import type { Trap } from "./traps.js";

/** Makes one trap answer otherwise, to see whether the game depends on it. */
export interface Tampering {
  readonly name: string;
  /** From 0, below `WAYS_TO_TAMPER`. */
  readonly way: number;
}

export const WAYS_TO_TAMPER = 4;

/** After this many answers in one call of the rules, they are usual again, so that a loop that waits for one ends. */
const MOST_TAMPERED = 200;
const EPOCH = 1.7e12;
const YEAR = 3.2e10;
/** By way. The extremes of chance take the rarest branches. */
const CHANCES = [undefined, 0, 1 - 2 ** -40, undefined];
const CLOCK_SPEEDS = [1.37, 0.001, 1000, 40];
const ROUNDING_ERRORS = [1e-9, 0.07, -0.07, -0.4];

/**
 * The answers to one call of the rules. They depend only on the seed and the tick, so a game that calls `Math.random`
 * plays the same each time, and can still be checked for everything else.
 */
export function trapAnswers(seed: Seed, tick: number, tampering?: Tampering): (trap: Trap, real: number) => number {
  let random: Random | undefined;
  let [readings, tampered] = [0, 0];
  return ({ name, kind }, real) => {
    const way = tampering?.name === name ? tampering.way : undefined;
    const isExtreme = way !== undefined && tampered++ < MOST_TAMPERED;
    if (kind === "rounding") return isExtreme ? real + (ROUNDING_ERRORS[way] ?? 0) * Math.max(1, Math.abs(real)) : real;
    if (kind === "clock") {
      const elapsed = 17 * tick + readings++;
      if (way === undefined) return EPOCH + elapsed;
      const start = EPOCH + YEAR * nextFloat(createRandom(seed, `clock ${way}`));
      return start + elapsed * (CLOCK_SPEEDS[way] ?? 1);
    }
    random ??= createRandom(seed, `chance ${tick}`);
    const usual = nextFloat(random);
    if (way === undefined) return usual;
    return (isExtreme ? CHANCES[way] : undefined) ?? (usual * (way + 7) + 0.5) % 1;
  };
}
