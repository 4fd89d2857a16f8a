import { Bench } from "tinybench";

/** One line of the report. */
export interface Figure {
  readonly work: string;
  readonly result: string;
}

export type Suite = () => Promise<Figure[]>;

/** The median time of each task, in milliseconds. Tasks that are compared run in one call, one after the other. */
export async function medians<Name extends string>(tasks: Record<Name, () => unknown>): Promise<Record<Name, number>> {
  const bench = new Bench({ time: 1000, iterations: 12, warmupTime: 300, warmupIterations: 3, throws: true });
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
