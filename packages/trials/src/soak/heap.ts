import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** Compiled code and the game under way move the heap by less than this. */
const SLACK_BYTES = 2e6;

let collect: (() => void) | undefined;

/** In bytes, after a collection, typed arrays included. */
export function weighHeap(): number {
  if (!collect) {
    setFlagsFromString("--expose-gc");
    collect = runInNewContext("gc") as () => void;
  }
  // The first leaves typed arrays to be freed behind it.
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/**
 * The heap at the start and at the end, each the median of a quarter of the weighings, so that one large level does
 * not pass for a leak. @throws Error if it grew.
 */
export function judgeHeap(weighings: readonly number[]): { start: number; end: number } {
  const count = Math.ceil(weighings.length / 4);
  const median = (some: number[]): number => some.sort((a, b) => a - b)[count >> 1] as number;
  const [start, end] = [median(weighings.slice(0, count)), median(weighings.slice(-count))];
  if (end - start > SLACK_BYTES) throw new Error(`the heap grew: ${weighings.map(megabytes).join(", ")}`);
  return { start, end };
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}
