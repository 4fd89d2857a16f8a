import { expect, test } from "vitest";
import { onStranding } from "./stranding.js";
import { at, sketch, terrain, tile } from "./testing/sketch.js";

function watched(text) {
  const [document, told] = [sketch(text), []];
  onStranding(document, (stranding) => told.push(stranding));
  return { document, told, dab: (brush, x) => document.paint({ tool: "stroke", brush }, at(x, 0)) };
}

test.each([
  ["sea", "sea"],
  ["pond", "blocked"],
])("%s painted under the player is told once", (name, on) => {
  const { told, dab } = watched("..@..");
  dab(terrain(name), 0);
  expect(told).toEqual([]);
  dab(terrain(name), 2);
  dab(terrain(name), 4);
  expect(told).toEqual([{ x: 2, y: 0, on }]);
});

test("so is a player who is put in the sea, or whose ground is made to block", () => {
  const { document, told, dab } = watched("~.@.");
  dab(tile("player"), 0);
  document.undo();
  document.setProperties([document.pick(at(2, 0), { layers: [1] }).element], { blocking: true });
  expect(told).toEqual([
    { x: 0, y: 0, on: "sea" },
    { x: 2, y: 0, on: "blocked" },
  ]);
});
