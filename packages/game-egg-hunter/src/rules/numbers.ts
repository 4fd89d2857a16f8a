import * as z from "zod";

const seconds = z.number().min(0.01).max(1e6);
const chance = z.number().min(0).max(1);
const count = z.int().min(1).max(1e9);

export const numbersSchema = z.object({
  /** A map's `gridcade.json` may set any of these. */
  timings: z.object({
    duckStep: seconds,
    duckTurnChance: chance,
    duckShortestLife: seconds,
    duckLongestLife: seconds,
    layChanceWhenScarce: chance,
    layChance: chance,
    hatch: seconds,
  }),
  /** Eggs on a map: up to `scarceEggs` ducks lay often, and from `mostEggs` not at all. */
  scarceEggs: count,
  mostEggs: count,
  basket: count,
  incubator: count,
  ticksPerCell: z.object({ foot: count, boat: count, train: count, ufo: count }),
  /** For a map that sets none. */
  quotas: z.array(count).min(1).max(100),
});

/** A save or a replay carries its own copy, so tuning these breaks none. */
export type Numbers = z.infer<typeof numbersSchema>;

export const NUMBERS: Numbers = {
  timings: {
    duckStep: 0.2,
    duckTurnChance: 0.005,
    duckShortestLife: 30,
    duckLongestLife: 330,
    layChanceWhenScarce: 0.05,
    layChance: 0.005,
    hatch: 60,
  },
  scarceEggs: 5,
  mostEggs: 100,
  basket: 100,
  incubator: 100,
  ticksPerCell: { foot: 10, boat: 8, train: 4, ufo: 5 },
  quotas: [1, 3, 6],
};

/** In one game. Each may take 22 MB, however small its file. */
export const MOST_MAPS = 16;

export const TICKS_PER_SECOND = 60;
export const RULES_VERSION = 1;

export function toTicks(duration: number): number {
  return Math.max(1, Math.round(duration * TICKS_PER_SECOND));
}
