import { playtest } from "@gridcade/playtest";
import { hashState } from "@gridcade/render-loop";
import { formatTdl, layoutBoard } from "@gridcade/tdl-parser";
import fc from "fast-check";
import { expect, test } from "vitest";
import { search } from "../bot/index.js";
import { BUILT_IN_MUSIC, checkLevel } from "../check/index.js";
import { setupFor, towerDefense, walkRoad } from "../rules/index.js";
import { draftLevel, generateLevel, levelNameOf } from "./index.js";
import { tune } from "./tune.js";

const faultsOf = (level) => checkLevel(formatTdl(level), { hasMusic: (path) => BUILT_IN_MUSIC.has(path) }).diagnostics;
const play = (level) => playtest(towerDefense, { setup: setupFor(level), search });

// Everyone must get the same level of the day. A change to the bot or to the game's numbers can change these too.
test.each([
  [42, 1, "7e0c335daf87e2be"],
  ["day-2027-01-01", 3, "2b1cf3addd96729a"],
  ["moss", 5, "6fd48bf584a9cb45"],
])(
  "seed %s at difficulty %i is always the same level, which a playtest wins and rates so",
  (seed, difficulty, hash) => {
    const progress = [];
    const level = generateLevel({ seed, difficulty, onProgress: (done) => progress.push(done) });
    expect(faultsOf(level)).toEqual([]);
    expect(play(level)).toMatchObject({ won: true, rating: { difficulty } });
    expect(progress.length).toBeGreaterThan(level.waves.length);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
    expect(hashState(level)).toBe(hash);
  },
);

test("any seed's road fits a small screen, and never runs beside itself", () => {
  const property = fc.property(fc.string(), (seed) => {
    const level = draftLevel({ seed, difficulty: 4 });
    const board = layoutBoard(level);
    const tiles = [board.start];
    walkRoad(board, (x, y) => tiles.push({ x, y }));
    const touching = tiles.filter((a, at) =>
      tiles.slice(at + 2).some((b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 2),
    );
    expect(touching).toEqual([]);
    expect(faultsOf(level)).toEqual([]);
    expect(board.width).toBeLessThanOrEqual(24);
    expect(board.height).toBeLessThanOrEqual(15);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("seeds differ in their roads and their names", () => {
  const seeds = Array.from({ length: 100 }, (_, seed) => seed);
  const kinds = (of) => new Set(seeds.map(of)).size;
  expect(kinds((seed) => hashState(draftLevel({ seed, difficulty: 1 }).path))).toBeGreaterThan(95);
  expect(kinds((seed) => levelNameOf(seed))).toBeGreaterThan(75);
  expect(kinds((seed) => levelNameOf(seed, "fr"))).toBe(kinds((seed) => levelNameOf(seed)));
});

test("a level that no round of tuning wins is eased until it is won", () => {
  const giants = Array.from({ length: 12 }, () => ({ id: 10, delay: 0.1 }));
  const hopeless = {
    ...draftLevel({ seed: 1, difficulty: 5 }),
    path: [{ length: 3, direction: "R" }],
    waves: [giants],
  };
  const level = tune(5, () => hopeless);
  expect(level.life).toBeGreaterThan(hopeless.life);
  expect(play(level).won).toBe(true);
});

test.each([0, 6, 2.5, "3", undefined])("a difficulty of %j is refused", (difficulty) => {
  expect(() => generateLevel({ seed: 1, difficulty })).toThrow(/difficulty of 1, 2, 3, 4 or 5/);
});
