import { parseTdl } from "@gridcade/tdl-parser";
import { expect, test } from "vitest";
import { sourceOf } from "../testing/arena.js";
import { toughened } from "../testing/strength.js";
import { searchKeeping } from "./index.js";

const wave = (id, delay, count) => `[${`(${id},${delay})_`.repeat(count)}]`;
const LEVEL = { LIFE: 1, MONEY: 250, PATH: "5R3D5L", WAVES: wave(5, 1, 8) };

function spare({ health = 1, minLives = 1, budget = 100, ...fields }) {
  const setup = toughened(parseTdl(sourceOf({ ...LEVEL, ...fields })).level, health);
  return searchKeeping(minLives)({ setup, seed: 0, budget, onProgress() {} }).spare;
}

test.each([
  ["less gold", [{ MONEY: 400 }, { MONEY: 250 }, { MONEY: 120 }]],
  ["fewer lives", [{ LIFE: 8 }, { LIFE: 4 }, { LIFE: 1 }]],
  ["more lives to keep", [1, 5, 8].map((minLives) => ({ LIFE: 8, minLives }))],
  ["a shorter road", [{ PATH: "9R2D9L2D9R" }, { PATH: "5R3D5L" }, { PATH: "5R" }]],
  ["monsters closer together", [3, 1, 0.2].map((delay) => ({ WAVES: wave(5, delay, 8) }))],
  ["stronger monsters", [2, 5, 7].map((id) => ({ WAVES: wave(id, 1, 8) }))],
])("a level has less to spare with %s", (_, levels) => {
  const [easy, middling, hard] = levels.map(spare);
  expect(easy).toBeGreaterThan(middling);
  expect(middling).toBeGreaterThan(hard);
});

test("twice the health takes a third of the scale", () => {
  expect(spare({}) - spare({ health: 2 })).toBeCloseTo(1 / 3, 1);
});

test("a level that is won with eight times the health has everything to spare", () => {
  expect(spare({ WAVES: wave(1, 3, 2) })).toBe(1);
});

test("the budget plays no part in it", () => {
  expect(spare({ budget: 1 })).toBe(spare({ budget: 3000 }));
});
