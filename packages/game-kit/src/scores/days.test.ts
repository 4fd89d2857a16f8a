import { expect, onTestFinished, test, vi } from "vitest";
import { dayOf, seedOfToday, streakOf } from "./days.js";

test("the day changes at midnight in Greenwich", () => {
  onTestFinished(vi.useRealTimers);
  const seeds = ["2027-01-01T00:59:59+01:00", "2026-12-31T19:00:00-05:00"].map((now) => {
    vi.setSystemTime(now);
    return seedOfToday();
  });
  expect(seeds).toEqual(["day-2026-12-31", "day-2027-01-01"]);
  expect([...seeds, "day-off", 7].map(dayOf)).toEqual(["2026-12-31", "2027-01-01", undefined, undefined]);
});

test("a streak runs across a month's end, and lasts until a whole day is missed", () => {
  const played = new Set(["2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01"]);
  expect(["2028-03-01", "2028-03-02", "2028-03-03"].map((day) => streakOf(played, day))).toEqual([3, 3, 0]);
});
