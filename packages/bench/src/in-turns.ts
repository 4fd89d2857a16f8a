import { now } from "./measure.js";
import { median } from "./statistics.js";

/**
 * The median time of each task, in milliseconds, after a quarter as many rounds to warm up. The tasks take turns, so a
 * machine whose speed drifts slows them alike.
 */
export function mediansInTurns<Name extends string>(
  tasks: Record<Name, () => unknown>,
  rounds: number,
): Record<Name, number> {
  const entries = Object.entries<() => unknown>(tasks).map(([name, task]) => ({ name, task, times: [] as number[] }));
  for (let round = -Math.ceil(rounds / 4); round < rounds; round++) {
    for (const { task, times } of entries) {
      const began = now();
      task();
      if (round >= 0) times.push(now() - began);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}
