import { createRun } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { MONSTER_KINDS, towerDefense } from "../rules/index.js";
import { arena } from "../testing/arena.js";
import { bestTileFor, createParade } from "./index.js";

test.each([6, 30])("on a road of %i tiles, the parade shows every monster and lets none through", (steps) => {
  const { setup, bot } = createParade(steps);
  const run = createRun(towerDefense, { setup });
  const events = [];
  while (run.tick < 120 * 60) events.push(...run.step(bot.sample(run.state, run.tick)));
  expect(events.filter(({ type }) => type === "leaked" || type === "refused")).toEqual([]);
  expect(new Set(events.flatMap(({ monster }) => monster ?? []))).toEqual(new Set(MONSTER_KINDS));
});

test("the best tile is inside the bend, then the next best once that is taken", () => {
  const game = arena({ PATH: "3R2D3L" });
  expect(bestTileFor(game.state, "ice")).toEqual({ x: 4, y: 3 });
  game.build("ice", 4, 3);
  expect(bestTileFor(game.state, "ice")).toEqual({ x: 3, y: 3 });
  expect(bestTileFor(arena({ PADDING: "0,0,0,0" }).state, "ice")).toBeUndefined();
});
