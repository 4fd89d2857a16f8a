import { dungeon, NUMBERS, SHEPHERD, viewFor } from "@gridcade/game-dungeon/rules";
import { expect, test } from "vitest";
import { teachShepherd } from "./shepherd-lesson.js";

const opening = (seed) =>
  viewFor(dungeon.init({ numbers: NUMBERS, trapper: false, lesson: true }, String(seed), 1), SHEPHERD);
const find = (view, kind) => view.things.find((thing) => thing.kind === kind);

test("the first arrow has a cell, and no finger on it or on that cell can hit a thing", () => {
  for (let seed = 0; seed < 300; seed++) {
    const view = opening(seed);
    const { at } = teachShepherd(view, new Set(), true);
    const hit = view.things.filter(({ x, y }) => x === at.x && y <= at.y && y >= at.y - 2);
    expect(hit, `seed ${seed}`).toEqual([]);
  }
});

test("a chest that is opened first does not skip the mushroom, which waits for a bad die", () => {
  const stepAt = (die) =>
    teachShepherd({ ...opening(7), diceTaken: 1, dice: [die] }, new Set(["order", "chest"]), true);
  expect(stepAt(6).topic).toBe("select");
  expect(stepAt(2)).toMatchObject({ topic: "burn", at: { kind: "mushroom" } });
});

test("the last step points at the stairs", () => {
  const view = opening(7);
  const stairs = { ...find(view, "chest"), kind: "stairs" };
  const called = { ...view, things: [stairs], lastCall: 12 };
  expect(teachShepherd(called, new Set(["order"]), true)).toEqual({ topic: "follow", at: stairs });
});
