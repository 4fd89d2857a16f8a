import { totalmem } from "node:os";
import { type Activity, type Heartbeat, pulseOf } from "./heartbeat.js";

const LOOK_MS = 100;
const MIB = 1024 * 1024;
/** A call this greedy is stopped early: V8 ends the whole process when one list outgrows its largest size. */
const MOST_BYTES_A_CALL = 768 * MIB;
/** Typed arrays are outside the limit on a thread's heap. */
const MOST_BYTES = Math.min(6144 * MIB, 0.8 * totalmem(), 0.8 * (process.constrainedMemory() || totalmem()));

/** How long one call may take. A game's own search is one call, broken only by its progress and its calls of the game. */
export function secondsAllowed(activity: Activity): number {
  return activity === "search" || activity === "working" || activity === "waiting" ? 60 : 10;
}

/** What a thread's one call has taken so far. */
export interface Stall {
  readonly seconds: number;
  /** Of the whole process. */
  readonly processorSeconds: number;
}

/** A call that is being given only a little of a busy processor gets three times as long. One that sleeps does not. */
export function isStuck(activity: Activity, { seconds, processorSeconds }: Stall): boolean {
  const allowed = secondsAllowed(activity);
  const starved = processorSeconds > 0.04 * seconds && processorSeconds < allowed / 2;
  return seconds >= (starved ? 3 * allowed : allowed);
}

function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Raises the alarm when the thread is stuck in one call, or takes too much memory. Gives the way to stop watching. */
export function watch(
  heartbeat: Heartbeat,
  isAsked: () => boolean,
  alarm: (cause: "stuck" | "memory") => void,
): () => void {
  let since = { calls: Number.NaN, looks: 0, processorSeconds: 0, bytes: 0 };
  const timer = setInterval(() => {
    const { calls, activity } = pulseOf(heartbeat);
    const bytes = process.memoryUsage.rss();
    if (calls !== since.calls || !isAsked()) since = { calls, looks: 0, processorSeconds: processorSeconds(), bytes };
    // Looks are counted, not the clock, which also runs while the process is suspended.
    const seconds = (since.looks++ * LOOK_MS) / 1000;
    if (!isAsked()) return;
    if (bytes - since.bytes > MOST_BYTES_A_CALL || bytes > MOST_BYTES) alarm("memory");
    else if (isStuck(activity, { seconds, processorSeconds: processorSeconds() - since.processorSeconds }))
      alarm("stuck");
  }, LOOK_MS);
  return () => clearInterval(timer);
}
