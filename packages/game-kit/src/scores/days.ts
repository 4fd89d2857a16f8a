import { hashState, type Seed } from "@gridcade/render-loop";

const DAY_MS = 86_400_000;

/** As in `2027-01-31`, by the date in Greenwich, so that everyone has the same. */
export const today = (): string => new Date().toISOString().slice(0, 10);

export const seedOfToday = (): string => `day-${today()}`;

/** The same for everyone who has the same list. */
export const pickOfToday = <Item>(items: readonly Item[]): Item | undefined =>
  items[Number.parseInt(hashState(today()).slice(0, 8), 16) % items.length];

/** The day that a seed is of, if any. */
export const dayOf = (seed: Seed): string | undefined => /^day-(\d{4}-\d\d-\d\d)$/.exec(String(seed))?.[1];

export const dayBefore = (day: string, days = 1): string =>
  new Date(Date.parse(day) - days * DAY_MS).toISOString().slice(0, 10);

export const msUntilTomorrow = (): number => DAY_MS - (Date.now() % DAY_MS);

/** How many days in a row have been played, up to `day`. A streak is not lost until that day is over. */
export function streakOf(played: { has(day: string): boolean }, day: string): number {
  const last = played.has(day) ? day : dayBefore(day);
  let streak = 0;
  while (played.has(dayBefore(last, streak))) streak++;
  return streak;
}
