import { nextFloat, type Random } from "@gridcade/random";
import type { Attempt } from "./attempt.js";
import { randomWeights } from "./changes.js";
import type { Checkpoint } from "./checkpoint.js";
import { type Chase, isBefore, type Moment, PLAIN_WEIGHTS, type Plan } from "./plan.js";

/** Through the whole game, with no tower put further down the road than it need be. */
export const PLAIN_CHASE: Chase = {
  from: { wave: 0, tick: 0 },
  lastWave: Number.POSITIVE_INFINITY,
  weights: PLAIN_WEIGHTS,
  caution: 1.2,
  choosiness: 0.9,
  eager: false,
  saving: true,
};

/** Mostly in the wave that was lost, at its start or partway to the defeat. */
function randomStart({ ending, checkpoints }: Attempt, random: Random): Moment {
  const roll = nextFloat(random);
  if (roll < 0.2) return { wave: Math.floor(nextFloat(random) * nextFloat(random) * ending.wave), tick: 0 };
  const length = ending.time - (checkpoints[ending.wave] as Checkpoint).time;
  return { wave: ending.wave, tick: roll < 0.5 ? 0 : Math.floor(nextFloat(random) * length) };
}

/** An attempt's plan with one more chase, or with its last one changed, and the wave from which to play it. */
export function changeChase(attempt: Attempt, random: Random): { plan: Plan; fromWave: number } {
  const { plan, checkpoints, ending } = attempt;
  const chance = (odds: number): boolean => nextFloat(random) < odds;
  const last = plan.chases.at(-1);
  const old = last && last.lastWave >= ending.wave && chance(0.7) ? last : undefined;
  const pick = <Value>(kept: Value | undefined, fresh: Value): Value =>
    kept === undefined || chance(0.35) ? fresh : kept;
  const from = pick(old?.from, randomStart(attempt, random));
  const chase: Chase = {
    from,
    lastWave: chance(0.6) ? Number.POSITIVE_INFINITY : ending.wave,
    weights: pick(old?.weights, randomWeights(random)),
    caution: pick(old?.caution, 0.5 + 5 * nextFloat(random) * nextFloat(random)),
    choosiness: pick(old?.choosiness, 1 - nextFloat(random) * nextFloat(random)),
    eager: pick(old?.eager, chance(0.5)),
    saving: pick(old?.saving, chance(0.5)),
  };
  let fromWave = Math.min(from.wave, ending.wave);
  while (!checkpoints[fromWave]?.position) fromWave--;
  const earlier = plan.chases.filter((other) => isBefore(other.from, from));
  return { plan: { ...plan, chases: [...earlier, chase] }, fromWave };
}
