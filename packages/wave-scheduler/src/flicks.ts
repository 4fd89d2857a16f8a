/**
 * Time is counted in flicks, a whole number of which makes a millisecond and a frame at 24, 30, 50, 60, 90, 120 or
 * 144 Hz. Sums of whole numbers do not drift as sums of 1/60 do.
 */
const FLICKS_PER_SECOND = 705_600_000;

export function toFlicks(seconds: number): number {
  return Math.round(exactFlicks(seconds));
}

export function toSeconds(flicks: number): number {
  return flicks / FLICKS_PER_SECOND;
}

/** The whole flicks in a slice of time. What rounding leaves over is carried to the next slice. */
export function takeFlicks(state: { carry: number }, seconds: number): number {
  const exact = exactFlicks(seconds) + state.carry;
  const whole = Math.max(0, Math.round(exact));
  state.carry = exact - whole;
  return whole;
}

export function checkTime(seconds: number, name = "a time"): void {
  if (!(seconds >= 0)) throw new RangeError(`${name} is a number of seconds, 0 or more; got ${seconds}`);
}

function exactFlicks(seconds: number): number {
  checkTime(seconds);
  // 147 days, past which a count would no longer be exact.
  return Math.min(seconds * FLICKS_PER_SECOND, Number.MAX_SAFE_INTEGER);
}
