import { expect, test } from "vitest";
import { creature, viewOf, walker } from "../testing/seen.js";
import { findWaste } from "./waste.js";

const FLOOR = `
  ######################
  #.#,,,,,,,,,,,,,,,,,,#
  #.#,############?#####
  #...,,,,,,,,,,,#,,####
  ######################`;
const mushroom = (x, y, uses = 3) => ({ kind: "mushroom", x, y, uses });
const find = (things, changes) => findWaste(viewOf(FLOOR, { dice: [1], things, ...changes }), [creature(1, 1)]);

test("the mushroom is the nearest by foot, not through a wall", () => {
  expect(find([mushroom(3, 1), mushroom(4, 3)])).toEqual({ die: 1, mushroom: mushroom(4, 3), steps: 5 });
});

test("only a bad die is wasted", () => {
  const wasted = [1, 2, 3, 4, 5, 6].filter((die) => find([mushroom(4, 3)], { dice: [die] }));
  expect(wasted).toEqual([1, 2]);
});

test("none is offered that is eaten, far, cut off or under a monster", () => {
  expect(find([mushroom(4, 3, 0), mushroom(14, 1), mushroom(16, 3)])).toBeUndefined();
  expect(find([mushroom(4, 3)], { monsters: [walker(4, 3)] })).toBeUndefined();
});
