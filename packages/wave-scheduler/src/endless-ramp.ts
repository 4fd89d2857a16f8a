import { takeFlicks, toFlicks } from "./flicks.js";

/** A batch of up to `size` every `interval` seconds. */
export interface Pace {
  readonly interval: number;
  readonly size: number;
}

/** Spawning that never ends, and gets harder with a score. With one stage, it is a fixed interval. */
export interface Ramp {
  /** In order of score. Each holds from its score up to the next one's; the first also holds below its own. */
  readonly stages: readonly (Pace & { readonly score: number })[];
  /** Past the last stage, each `every` points add `size` to a batch, and `rate` times that stage's frequency. */
  readonly beyond?: { readonly every: number; readonly size: number; readonly rate: number };
}

/** Plain data: save it with the game. */
export interface RampState {
  wait: number;
  carry: number;
}

const SHORTEST_INTERVAL = 0.001;
const MOST_BATCHES = 1_000_000;
const NO_BATCH: readonly number[] = Object.freeze([]);

function paceAt({ stages, beyond }: Ramp, score: number): Pace {
  const stage = stages.findLast((candidate) => candidate.score <= score) ?? stages[0];
  if (!stage || !(stage.interval >= SHORTEST_INTERVAL)) {
    throw new RangeError(`a ramp needs stages with intervals of ${SHORTEST_INTERVAL} s or more`);
  }
  if (!Number.isFinite(stage.size + score))
    throw new RangeError(`a ramp needs a finite size and score; got ${stage.size} and ${score}`);
  if (beyond && !(beyond.every > 0 && beyond.rate >= 0 && Number.isFinite(beyond.size + beyond.rate)))
    throw new RangeError("a ramp's beyond needs every over 0, a finite size, and a rate of 0 or more");
  if (!beyond || stage !== stages.at(-1)) return { interval: stage.interval, size: stage.size };
  const steps = Math.max(0, Math.floor((score - stage.score) / beyond.every));
  return {
    interval: Math.max(SHORTEST_INTERVAL, stage.interval / (1 + steps * beyond.rate)),
    size: stage.size + steps * beyond.size,
  };
}

/** The first batch comes after `delay` seconds. */
export function startRamp(delay = 0): RampState {
  return { wait: toFlicks(delay), carry: 0 };
}

/**
 * Lets `seconds` pass, changing `state` in place, and gives the size of each batch that fell due. The wait for a batch
 * is set by the score at the time of the one before.
 *
 * @example for (const size of advanceRamp(ramp, state, 1 / 60, score)) spawn(nextInt(random, 1, size));
 */
export function advanceRamp(ramp: Ramp, state: RampState, seconds: number, score = 0): readonly number[] {
  const { interval, size } = paceAt(ramp, score);
  if (seconds > MOST_BATCHES * interval)
    throw new RangeError(`a slice holds at most ${MOST_BATCHES} batches; got ${seconds} s, at one every ${interval} s`);
  state.wait -= takeFlicks(state, seconds);
  if (state.wait > 0) return NO_BATCH;
  const batches: number[] = [];
  for (; state.wait <= 0; state.wait += toFlicks(interval)) batches.push(size);
  return batches;
}
