import { expect, test } from "vitest";
import { buttonsOf, combinations } from "./buttons.js";

test("a seat's buttons are its own", () => {
  const commands = [
    { seat: 0, action: "left", pressed: false },
    { seat: 1, action: "left", pressed: true },
    { seat: 1, action: "right", pressed: false },
  ];
  const read = ({ held, pressed, axis }) => [held("left"), pressed("left"), axis("left", "right")];
  expect([0, 1, 2].map((seat) => read(buttonsOf(commands, seat)))).toEqual([
    [true, false, -1],
    [true, true, 0],
    [false, false, 0],
  ]);
});

test("an action has a point only while a pointer holds it", () => {
  const { point } = buttonsOf([
    { seat: 0, action: "aim", pressed: false, x: 0, y: 2 },
    { seat: 0, action: "fire", pressed: true },
  ]);
  expect(["aim", "fire", "swap"].map(point)).toEqual([{ x: 0, y: 2 }, undefined, undefined]);
});

test("combinations hold at most one action of each group, and waiting comes first", () => {
  const moves = combinations(["left", "right"], ["jump"])();
  const names = moves.map((move) => move.map(({ action }) => action).join("+"));
  expect(names).toEqual(["", "jump", "left", "left+jump", "right", "right+jump"]);
  expect(() => combinations("left")).toThrow("takes lists");
});
