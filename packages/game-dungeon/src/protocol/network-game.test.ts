import { patchView as patchAnyView, patchBetween } from "@gridcade/netplay/internal";
import { createRun } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { dungeon, NUMBERS, TRAPPER, viewFor } from "../rules/index.js";
import { networkDungeon } from "./index.js";

const patchView = (before, patch, events) => patchAnyView(networkDungeon, before, { patch, events })?.view;
const viewOf = (numbers) => {
  const { state } = createRun(dungeon, { setup: { numbers, trapper: true, lesson: false }, seed: "a" });
  return JSON.parse(JSON.stringify(viewFor(state, TRAPPER)));
};
const view = viewOf(NUMBERS);

test("the largest floor that the rules allow is a view, and a wider one is not", () => {
  const largest = viewOf({ ...NUMBERS, floors: [{ ...NUMBERS.floors[0], width: 64, height: 64 }] });
  expect(patchView(undefined, patchBetween(undefined, largest))).toEqual(largest);
  expect(patchView(largest, { width: 65, cells: ".".repeat(65 * 64) })).toBeUndefined();
});

test("a view shares what a patch left alone", () => {
  const next = patchView(view, { tick: 1 });
  expect(next.tick).toBe(1);
  expect(next.sites).toBe(view.sites);
});

test.each([
  '{"creatures":{"length":4000000000}}',
  '{"creatures":{"length":-1}}',
  '{"creatures":{"length":[-1]}}',
  '{"creatures":{"length":4000}}',
  '{"creatures":{"every":0}}',
  '{"creatures":{"0":{"kind":"dragon"}}}',
  '{"creatures":{"0":{"maxHealth":1e9}}}',
  '{"creatures":{"0":{"x":63}}}',
  '{"__proto__":[{"lastCall":1}]}',
  '{"tick":[0,"a"]}',
  '{"cells":[0,{"toString":0}]}',
  '{"cells":"."}',
  '{"dice":[]}',
  "null",
])("the patch %s gives no view", (patch) => {
  expect(patchView(view, JSON.parse(patch))).toBeUndefined();
});

test("an event that lacks a member is refused", () => {
  expect(patchView(view, undefined, [{ type: "crash", x: 0, y: 0 }])).toBe(view);
  expect(patchView(view, undefined, [{ type: "die", x: 0, y: 0 }])).toBeUndefined();
});
