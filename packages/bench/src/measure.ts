import { Bench } from "tinybench";

/** A line of the report that stands by itself. */
export interface Figure {
  readonly work: string;
  readonly result: string;
}

/** A line of the report that compares us with a peer or a floor, on the same work in the same run. */
export interface Ratio {
  readonly work: string;
  readonly against: string;
  /** Each side's time, in milliseconds. */
  readonly ours: number;
  readonly theirs: number;
  /** How many times as fast we must be; or how many times their time we may take. Some rows are only measured. */
  readonly target?: { readonly asFast: number } | { readonly asLong: number };
}

export type Suite = () => Promise<(Figure | Ratio)[]>;

/** Milliseconds. `pnpm bench --cpu` counts this process's processor time, which a busy machine disturbs less. */
export const now: () => number = process.argv.includes("--cpu")
  ? () => {
      const { user, system } = process.cpuUsage();
      return (user + system) / 1000;
    }
  : () => performance.now();

/** The median time of each task, in milliseconds. Tasks that are compared run in one call, one after the other. */
export async function medians<Name extends string>(
  tasks: Record<Name, () => unknown>,
  iterations = 12,
): Promise<Record<Name, number>> {
  const warmupIterations = Math.ceil(iterations / 4);
  const bench = new Bench({ time: 1000, iterations, warmupTime: 300, warmupIterations, throws: true, now });
  for (const [name, task] of Object.entries<() => unknown>(tasks)) bench.add(name, task);
  await bench.run();
  const times = bench.tasks.map(({ name, result }) => [name, "latency" in result ? result.latency.p50 : Number.NaN]);
  return Object.fromEntries(times);
}

export function figure(value: number, unit: string): string {
  return `${Number(value.toPrecision(value >= 100 ? 3 : 2)).toLocaleString("en", { maximumFractionDigits: 6 })}${unit}`;
}

export const ms = (milliseconds: number): string => figure(milliseconds, " ms");
export const times = (ratio: number): string => figure(ratio, "x");
