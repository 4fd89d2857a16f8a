import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openTab } from "../testing/browser-profile.js";
import { hike, hiker, scored } from "../testing/hiker.js";
import { defineBests } from "./bests.js";
import { createGhost } from "./rival.js";
import { timeToWin } from "./scoring.js";

const openBests = (options) => defineBests({ database: openTab(), name: "hiker" }, { ...scored, ...options });

test("only a better game takes the place of the best, whichever tab played it", async () => {
  const [first, second] = [openBests(), openBests()];
  expect(await first.offer("hill", hike([1, 1]))).toEqual({ score: undefined, before: undefined, isBest: false });
  expect(await first.offer("hill", hike([4, 4, 4]))).toEqual({ score: 3, before: undefined, isBest: true });
  expect(await second.offer("hill", hike([5, 5]))).toEqual({ score: 2, before: 3, isBest: true });
  expect(await first.offer("hill", hike([9, 1]))).toEqual({ score: 2, before: 2, isBest: false });
  const { replay, score } = await openBests().rival("hill", { goal: 10 });
  const ghost = createGhost(hiker, replay);
  expect([score, ...[1, 2, 50, 0].map((tick) => ghost.at(tick).at)]).toEqual([2, 5, 10, 10, 0]);
  expect([1, 2, 50].map((tick) => ghost.frame(tick, 0.25).fraction)).toEqual([0.25, 1, 1]);
});

test("a best game that no longer plays as it did is no rival, and keeps its score", async () => {
  const bests = openBests();
  await bests.offer("hill", hike([5, 5]));
  expect(await bests.rival("hill", { goal: 11 })).toBeUndefined();
  expect(await bests.rival("dale", { goal: 10 })).toBeUndefined();
  expect(bests.all.value.get("hill").score).toBe(2);
});

test("a score is better when it is higher, unless it says otherwise", async () => {
  const bests = openBests({ scoring: { of: ({ at }) => at, format: String } });
  for (const by of [3, 8, 5]) await bests.offer("hill", hike([by]));
  expect(bests.all.value.get("hill").score).toBe(8);
});

test("the stored sample opens", async () => {
  const database = openTab();
  const { stores } = JSON.parse(
    readFileSync(new URL("../../../../fixtures/storage/bests-v1.json", import.meta.url), "utf8"),
  );
  for (const [key, record] of Object.entries(stores.records)) await database.write(["records", key, record]);
  const days = openBests({ kind: "daily" });
  await days.load();
  expect([days.all.value.get("2026-12-31").score, (await openBests().rival("hill", { goal: 10 })).score]).toEqual([
    9, 7,
  ]);
});

test("a time is shown to the tenth", () => {
  expect([0, 59, 3599, 11_244].map(timeToWin({}).format)).toEqual(["0:00.0", "0:00.9", "0:59.9", "3:07.4"]);
});
