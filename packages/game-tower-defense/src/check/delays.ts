import type { Level } from "@gridcade/tdl-parser";
import type { Warn } from "./warn.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const LONG_DELAY = 10 * MINUTE;
const LONG_LEVEL = 4 * HOUR;
const ENDLESS = 100 * DAY;

/** No wave can be called while another is spawning, so a game lasts at least the sum of its delays. */
export function checkDelays({ waves }: Level, warn: Warn): void {
  const spawns = waves.flat();
  const hint = "a delay is in seconds, and counts from the monster before";
  const report = (code: string, message: string, index: number): void =>
    warn({ code, message, hint, fields: ["WAVES"], index });
  const firstPast = (limit: number): number => {
    let total = 0;
    return spawns.findIndex(({ delay }) => {
      total += delay;
      return total > limit;
    });
  };

  const never = firstPast(ENDLESS);
  if (never >= 0) {
    const message = `this monster is due after more than ${ENDLESS / DAY} days, so the level never ends`;
    warn({ code: "endless-delay", message, hint, fields: ["WAVES"], index: never, unwinnable: true });
    return;
  }
  for (const [index, { delay }] of spawns.entries()) {
    if (delay > LONG_DELAY) report("long-wait", `the player waits ${spanOf(delay)} for this monster`, index);
  }
  const late = spawns.some(({ delay }) => delay > LONG_DELAY) ? -1 : firstPast(LONG_LEVEL);
  if (late >= 0) report("long-wait", `the delays up to this monster add up to more than ${spanOf(LONG_LEVEL)}`, late);
}

function spanOf(seconds: number): string {
  if (seconds >= 2 * DAY) return `${Math.round(seconds / DAY)} days`;
  return seconds >= 2 * HOUR ? `${Math.round(seconds / HOUR)} hours` : `${Math.round(seconds / MINUTE)} minutes`;
}
