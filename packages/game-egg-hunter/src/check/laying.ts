import { NUMBERS, toTicks } from "../rules/numbers.js";
import type { Layout } from "./layout.js";

/** What one duck lays in its life. */
export interface Clutch {
  /** With all the luck that there is. */
  readonly most: number;
  readonly usual: number;
  /** Why `most` is 0, if it is. */
  readonly obstacle?: string;
}

/**
 * The clutch of a duck on a map where `stranded` eggs can never be picked up. The later a duck's id, the sooner its
 * first step may come, so `id` is the highest that it can have.
 */
export function clutchOf({ timings, eggs }: Layout, stranded: number, id: number): Clutch {
  const { duckStep, duckShortestLife, duckLongestLife, layChance, layChanceWhenScarce } = timings;
  const { scarceEggs, mostEggs } = NUMBERS;
  const none = (obstacle: string): Clutch => ({ most: 0, usual: 0, obstacle });
  if (layChance === 0 && layChanceWhenScarce === 0) return none("layChance and layChanceWhenScarce are both 0");
  if (stranded >= mostEggs) return none(`${stranded} eggs lie out of reach, and laying stops at ${mostEggs}`);
  if (layChance === 0 && stranded > scarceEggs)
    return none(`layChance is 0, and with ${stranded} eggs out of reach, eggs are never scarce`);
  if (layChanceWhenScarce === 0 && eggs.length <= scarceEggs)
    return none(`layChanceWhenScarce is 0, and eggs are scarce until the map has more than ${scarceEggs}`);

  const longest = Math.max(duckShortestLife, duckLongestLife);
  const step = toTicks(duckStep);
  const most = Math.ceil((toTicks(longest) - Math.max(1, step - id)) / step);
  if (most <= 0) return none(`a duck lives ${longest} s at most, and lays only as it steps, every ${duckStep} s`);
  const steps = (toTicks(duckShortestLife) + toTicks(longest)) / 2 / step;
  return { most, usual: steps * Math.max(layChance, stranded > scarceEggs ? 0 : layChanceWhenScarce) };
}
