import { readFileSync } from "node:fs";
import { playtest } from "@gridcade/playtest";
import { encodeReplay, parseReplay, verifyReplay } from "@gridcade/render-loop";
import { parseTdl } from "@gridcade/tdl-parser";
import { expect, test } from "vitest";
import { setupFor, towerDefense } from "../rules/index.js";
import { sourceOf } from "../testing/arena.js";
import { generateLevel, marginOf, toughened } from "../testing/strength.js";
import { greedyWins, searchKeeping } from "./index.js";
import { addLeak } from "./leaks.js";

function attemptOn(setup, { minLives = 1, ...options } = {}) {
  const result = playtest(towerDefense, { setup, search: searchKeeping(minLives), ...options });
  return { ...result, ...result.details };
}
const play = (fields, options) => attemptOn(setupFor(parseTdl(sourceOf(fields)).level), options);
const wave = (id, delay, count) => `[${`(${id},${delay})_`.repeat(count)}]`;

test("with no win, a playtest spends its budget and ends on the wave that beat it", () => {
  const told = [];
  const { outcome, waves, spent, replay } = play(
    { LIFE: 1, MONEY: 50, PATH: "4R", WAVES: `[(1,0)];${wave(10, 0, 5)};[(1,0)]` },
    { budget: 200, onProgress: (progress) => told.push(progress) },
  );
  expect([outcome, spent]).toEqual(["leaked", 200]);
  expect(waves.map(({ lives }) => lives)).toEqual([1, 0]);
  expect(told.at(-1)).toMatchObject({ spent: 200, budget: 200, details: { wave: 1 } });
  expect(verifyReplay(towerDefense, replay())).toMatchObject({ ok: true, state: { outcome: "lost" } });
});

test.each([1, 3, 8])("the search wins generated level %i with monsters too tough for the greedy bot", (seed) => {
  const level = generateLevel(seed);
  const setup = toughened(level, 1.15 * marginOf(level, greedyWins, [1, 4], 6));
  expect(greedyWins(setup)).toBe(false);
  expect(verifyReplay(towerDefense, attemptOn(setup).replay())).toMatchObject({ ok: true, state: { outcome: "won" } });
});

test.each([4, 5, 6])("what it reports of generated level %i is what its orders do, and the same twice", (seed) => {
  const setup = toughened(generateLevel(seed), 3.5);
  const attempt = attemptOn(setup, { budget: 100 });
  const { state } = verifyReplay(towerDefense, attempt.replay());
  expect(state.towers).toEqual(attempt.towers);
  expect(attempt.waves.at(-1)).toMatchObject({ lives: state.lives, gold: state.gold });
  expect(encodeReplay(attemptOn(setup, { budget: 100 }).replay())).toBe(encodeReplay(attempt.replay()));
});

test("a win may be asked to keep lives, and no more than the level has", () => {
  const fields = { LIFE: 3, MONEY: 50, PATH: "2R", WAVES: "[(10,0)]" };
  expect(play(fields, { minLives: 2 })).toMatchObject({ outcome: "won", waves: [{ lives: 2 }] });
  expect(play(fields, { minLives: 3, budget: 50 })).toMatchObject({ outcome: "leaked", waves: [{ lives: 2 }] });
  expect(play({ LIFE: 3 }, { minLives: 10 })).toMatchObject({ outcome: "won", waves: [{ lives: 3 }] });
});

test("the shortfall is mostly the damage that would have saved the game", () => {
  const leaks = { count: 0, forgiven: [], shortfall: 0 };
  for (const health of [92, 2, 192]) addLeak(leaks, health, 2);
  expect(leaks).toEqual({ count: 3, forgiven: [100, 200], shortfall: 10 + 31 });
});

test("the bot builds no bomb tower against fliers", () => {
  const { outcome, towers } = play({ LIFE: 1, MONEY: 200, WAVES: wave(9, 0.5, 12) });
  expect(outcome).toBe("won");
  expect(towers.map(({ kind }) => kind)).not.toContain("bomb");
});

test("the bot wins on a huge board with a long road", () => {
  expect(play({ LIFE: 1, MONEY: 100, PATH: "100000R", PADDING: "999999,999999,999999,999999" }).outcome).toBe("won");
});

test("with no tile to build on, one simulation tells", () => {
  const PADDING = "0,0,0,0";
  expect(play({ LIFE: 1, PADDING })).toMatchObject({ verdict: "unwinnable", outcome: "leaked", spent: 1, towers: [] });
  expect(play({ LIFE: 2, PADDING })).toMatchObject({ verdict: "won", towers: [] });
  expect(play({ LIFE: 2, PADDING }, { minLives: 2 })).toMatchObject({
    verdict: "unwinnable",
    reason: "there is no tile to build on, so every monster gets through: the level has 1, and a win allows 0",
  });
});

test("a level that only looks hopeless is not called unwinnable", () => {
  const { verdict, reason, rating } = play({ LIFE: 1, MONEY: 50, PATH: "2R", WAVES: wave(10, 0, 5) }, { budget: 20 });
  expect([verdict, reason, rating]).toEqual(["no-win", "the best attempt fell in wave 1 of 1", undefined]);
});

test.each([
  { MONEY: 100, PATH: "90D", WAVES: wave(10, 0, 1) },
  { MONEY: 70, PATH: "50L30U", WAVES: wave(8, 0.5, 2) },
])("on $PATH, it sells the towers that monsters have passed and builds again ahead of them", (fields) => {
  const { won, commands } = play({ LIFE: 1, ...fields }, { budget: 300 });
  expect(won).toBe(true);
  expect(commands.flatMap(([, , given]) => given.map(({ type }) => type))).toContain("sell");
});

test("it builds in the only bends of a long road, however late they come", () => {
  const { won, towers } = play(
    { LIFE: 1, MONEY: 110, PATH: "500D2R5U2R5D2R5U", WAVES: wave(10, 9, 2) },
    { budget: 20 },
  );
  expect(won).toBe(true);
  expect(Math.min(...towers.map(({ y }) => y))).toBeGreaterThan(490);
});

test.each([
  ["a crowd", wave(10, 0, 5000)],
  ["a long game", `${wave(10, 0.5, 50)};`.repeat(100)],
])("with more lives than monsters, %s is won at once and has everything to spare", (_, WAVES) => {
  const { verdict, spent, rating, waves } = play({ LIFE: 5001, MONEY: 500, PATH: "5R", WAVES });
  expect([verdict, spent, rating.spare, waves.at(-1).lives]).toEqual(["won", 50, 1, 1]);
});

test("with more lives than monsters, it still builds where that ends the game sooner", () => {
  const { ticks, waves } = play({ LIFE: 1000, PATH: "50000R", WAVES: wave(1, 0, 300) });
  expect(ticks).toBeLessThan(60 * 60);
  expect(waves.at(-1).lives).toBe(1000);
});

test("it finds the one tile to build on, far down the road, and makes the most of it", () => {
  const PATH = `${"2R2L".repeat(100)}2R2D2L1U`;
  const { outcome, towers } = play({ LIFE: 1, PATH, PADDING: "0,0,0,0", WAVES: "[(3,0)]" });
  expect(outcome).toBe("won");
  expect(towers).toMatchObject([{ x: 1, y: 1 }]);
});

test("it spends a fortune when a modest build will not do", () => {
  const { level } = parseTdl(sourceOf({ LIFE: 1, MONEY: 999999, PATH: "8R", WAVES: "[(10,0)]" }));
  const { outcome, waves } = attemptOn(toughened(level, 40));
  expect(outcome).toBe("won");
  expect(waves[0].spent).toBeGreaterThan(15_000);
});

test("it does not wait out a delay of years", () => {
  const { outcome, waves, spent } = play({ MONEY: 100, WAVES: "[(1,0)];[(1,1e9)];[(1,0)]" });
  expect([outcome, waves.length, spent]).toEqual(["too-long", 2, 1]);
});

test("a crowded game counts as many simulations, and stops with the budget", () => {
  expect(play({ WAVES: wave(10, 0, 20_000) }, { budget: 20 })).toMatchObject({ outcome: "too-heavy", spent: 20 });
});

test("a defeat after hundreds of waves is searched from the positions that were kept", () => {
  const fields = {
    LIFE: 1,
    MONEY: 50,
    PATH: "2R",
    PADDING: "1,0,0,0",
    WAVES: "[(1,0)];".repeat(201) + wave(10, 0, 50),
  };
  const { outcome, waves, replay } = play(fields, { budget: 100 });
  expect([outcome, waves.length]).toEqual(["leaked", 202]);
  expect(verifyReplay(towerDefense, replay()).state.outcome).toBe("lost");
});

test("a replay stored by the first release still verifies", () => {
  const file = readFileSync(new URL("../../../../fixtures/replays/tower-defense-v1.replay.json", import.meta.url));
  expect(verifyReplay(towerDefense, parseReplay(file, towerDefense).replay)).toMatchObject({
    ok: true,
    state: { outcome: "won" },
  });
});
