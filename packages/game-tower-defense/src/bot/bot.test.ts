import { readFileSync } from "node:fs";
import { parseReplay, verifyReplay } from "@gridcade/render-loop";
import { parseTdl } from "@gridcade/tdl-parser";
import { expect, test } from "vitest";
import { setupFor, towerDefense } from "../rules/index.js";
import { sourceOf } from "../testing/arena.js";
import { findWin, playtest } from "./index.js";

const winOn = (fields) => findWin(setupFor(parseTdl(sourceOf(fields)).level));

test("the bot finds no win where none can be had", () => {
  expect(winOn({ LIFE: 1, MONEY: 50, PATH: "2R", WAVES: "[(10,0)]" })).toBeUndefined();
  expect(winOn({ LIFE: 1, PADDING: "0,0,0,0" })).toBeUndefined();
});

test("with no win, a playtest tries every style and ends on the wave that beat it", () => {
  const { level } = parseTdl(sourceOf({ LIFE: 1, MONEY: 50, PATH: "4R", WAVES: "[(1,0)];[(10,0)];[(1,0)]" }));
  const told = [];
  const { state, waves } = playtest(setupFor(level), (progress) => told.push(progress));
  expect(state.outcome).toBe("lost");
  expect(waves).toEqual([
    { lives: 1, gold: 5, spent: 50 },
    { lives: 0, gold: 5, spent: 50 },
  ]);
  expect(told.at(-1)).toEqual({ attempt: told[0].attempts - 1, attempts: told[0].attempts, wave: 1 });
});

test("the bot builds no bomb tower against fliers", () => {
  const { state } = winOn({ LIFE: 1, MONEY: 200, WAVES: `[${"(9,0.5)_".repeat(12)}]` });
  expect(state.towers.map(({ kind }) => kind)).not.toContain("bomb");
});

test("the bot wins on a huge board with a long road", () => {
  expect(winOn({ LIFE: 1, MONEY: 100, PATH: "100000R", PADDING: "999999,999999,999999,999999" }).state.kills).toBe(1);
});

test("a replay stored by the first release still verifies", () => {
  const file = readFileSync(new URL("../../../../fixtures/replays/tower-defense-v1.replay.json", import.meta.url));
  expect(verifyReplay(towerDefense, parseReplay(file, towerDefense).replay)).toMatchObject({
    ok: true,
    state: { outcome: "won" },
  });
});
