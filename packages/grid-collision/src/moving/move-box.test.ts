import { expect, test } from "vitest";
import { moveBox } from "../index.js";
import { gridOf } from "../testing/pictures.js";

const box = (x, y, width = 1, height = 1) => ({ x, y, width, height });
const cell = (column, row) => ({ kind: "cell", column, row });
const solid = (index) => ({ kind: "solid", index });
const edge = { kind: "edge" };
const room = gridOf("........ ........ ........ ........ ........ ########");

test("a box lands flush, slides on, and says what it hit", () => {
  expect(moveBox(room, box(0, 0), 2.25, 9)).toEqual({ x: 2.25, y: 4, below: cell(2, 5), crushed: false });
  expect(moveBox(room, box(16, 16, 12, 14), -99, -99, { cellSize: 16 })).toMatchObject({
    x: 0,
    y: 0,
    left: edge,
    above: edge,
  });
  expect(moveBox(room, box(0, 0, 8, 8), 999, 999, { cellSize: { width: 16, height: 24 } })).toMatchObject({
    x: 120,
    y: 112,
  });
});

test("the move follows the diagonal, and slips through no corner", () => {
  expect(moveBox(gridOf("...# .... .... #..."), box(0, 0, 0.5, 0.5), 3, 3)).toEqual({ x: 3, y: 3, crushed: false });
  expect(moveBox(gridOf(".# #."), box(0, 0), 1, 1)).toMatchObject({ x: 0, y: 0, right: cell(1, 0), below: cell(0, 1) });
  expect(moveBox(gridOf(".# #."), box(0.5, 0.5, 0, 0), 1, 1).x).toBeCloseTo(1, 6);
  expect(moveBox(gridOf("... .#. ..."), box(0, 0), 0.5, 0.5)).toMatchObject({ x: 0.5, y: 0, below: cell(1, 1) });
});

test("the outside is a wall, or open, or the other side", () => {
  const row = gridOf(".#...");
  expect(moveBox(row, box(3, 0), 1e300, 1e300)).toMatchObject({ x: 4, y: 0, right: edge, below: edge });
  expect(moveBox(row, box(3, 0), 0, 1e300, { outside: "open" })).toEqual({ x: 3, y: 1e300, crushed: false });
  expect(moveBox(row, box(-1e15, 0), 1e300, 0, { outside: "open" })).toMatchObject({ x: 0, right: cell(1, 0) });
  expect(moveBox({ ...row, wrap: true }, box(3, 0), 1e300, 0)).toMatchObject({ x: 0, right: cell(1, 0) });
  expect(moveBox(gridOf("... ...", true), box(0, 0), -100.5, 7)).toMatchObject({ x: 1.5, y: 1 });
  expect(moveBox(gridOf("... ...", true), box(0, 0), 1e300, 3e299).x).toBeLessThan(3);
});

test("a one-way platform stops only a box from above, unless it drops", () => {
  const grid = { ...gridOf("... ... ..."), oneWay: [0, 0, 0, 0, 1, 0, 0, 0, 0] };
  for (const [on, options, below] of [
    [grid, {}, cell(1, 1)],
    [gridOf("... ... ..."), { solids: [{ ...box(1, 1, 1, 0), oneWay: true }] }, solid(0)],
  ]) {
    expect(moveBox(on, box(1, 0), 0, 50, options)).toMatchObject({ y: 0, below });
    expect(moveBox(on, box(1, 0), 0, 50, { ...options, drop: true }).y).toBe(2);
    expect(moveBox(on, box(1, 0.01), 0, 50, options).y).toBe(2);
    expect(moveBox(on, box(1, 2), 0, -2, options).y).toBe(0);
    expect(moveBox(on, box(0, 0.5), 2, 0, options).x).toBe(2);
  }
});

test("a box in a wall can get out, and goes no deeper", () => {
  expect(moveBox(room, box(2, 4.25), 1, 1)).toMatchObject({ x: 3, y: 4.25, below: cell(3, 5) });
  expect(moveBox(room, box(2, 4.25), 0, -0.125).y).toBe(4.125);
  expect(moveBox(room, box(2, 4.25), 0, -2).y).toBe(2.25);
  const corner = gridOf("..# ..# ###");
  expect(moveBox(corner, box(1.25, 1.25), 1, 1)).toMatchObject({ x: 1.25, y: 1.25 });
  expect(moveBox(corner, box(1.25, 1.25), -1, -1)).toMatchObject({ x: 0.25, y: 0.25 });
  expect(moveBox(gridOf(".####"), box(3, 0), -9, 0).x).toBe(0);
  expect(moveBox(gridOf(".#."), box(1, 0), 1, 0).x).toBe(2);
  expect(moveBox(gridOf(".#."), box(1, 0), -1, 0).x).toBe(0);
  expect(moveBox(room, box(-5, 0), -1, 0)).toMatchObject({ x: -5, left: edge });
  expect(moveBox(room, box(-5, 0), 6, 0).x).toBe(1);
  expect(moveBox(gridOf("## ##"), box(0, 0), 1, 0)).toMatchObject({ x: 0, right: cell(0, 0) });
});

test("a moving solid carries, pushes and crushes", () => {
  const move = (from, byX, byY, ...solids) => moveBox(room, from, byX, byY, { solids });
  const lift = box(2, 3, 2, 0.5);
  expect(move(box(2, 2), 0, 0, { ...lift, byX: 1, byY: 1 })).toEqual({ x: 3, y: 3, below: solid(0), crushed: false });
  expect(move(box(2, 2), 0.5, 0.1, { ...lift, byY: -1 })).toMatchObject({ x: 2.5, y: 1, below: solid(0) });
  expect(move(box(2, 2), 0, -1, { ...lift, byY: -0.25 })).toEqual({ x: 2, y: 1, crushed: false });
  expect(move(box(2, 2), 0, 0, { ...lift, byY: -2.5 })).toMatchObject({ y: 0, above: edge, crushed: true });
  expect(move(box(2, 2), 0, 0, { ...lift, byY: -2.5, oneWay: true })).toMatchObject({ y: 0, crushed: false });
  expect(move(box(2, 4), 0, 0.1, { ...lift, byY: 1 })).toMatchObject({ y: 4, above: solid(0), crushed: true });

  const ram = box(0, 4);
  expect(move(box(2, 4), 0, 0.1, { ...ram, byX: 4 })).toMatchObject({ x: 5, left: solid(0), crushed: false });
  expect(move(box(2, 4), 0, 0.1, { ...ram, byX: 1e9 })).toMatchObject({ x: 7, right: edge, crushed: true });
  expect(move(box(1, 4), 2, 0, { ...ram, byX: 1 })).toEqual({ x: 3, y: 4, crushed: false });
  expect(move(box(3, 4), 0, 0, { ...ram, byX: 3 }, { ...box(6, 4), byX: -2 }).crushed).toBe(true);
  expect(move(box(3, 4), 0, 0, { ...ram, byX: 3 }, box(5, 4))).toMatchObject({ x: 4, crushed: false });
});

test("a box stays crushed while the solid goes on, and is not squeezed through the wall", () => {
  const solids = [{ ...box(0, 0, 3.9, 3), byX: 0.1 }];
  const moved = moveBox(gridOf("....#. ....#. ....#."), box(3.5, 1, 0.5, 0.5), 9, 0, { solids });
  expect(moved).toMatchObject({ x: 3.5, crushed: true });
});

test("a solid that closes to just the box's size neither crushes nor holds it", () => {
  const solids = [{ ...box(0, 0, 8, 0.1), byY: 0.2 }];
  const moved = moveBox(gridOf("........"), box(1, 0.3, 1, 0.7 + 2e-16), 2, 0, { solids });
  expect(moved).toMatchObject({ x: 3, right: undefined, crushed: false });
});

test("a wall scrapes a box off a platform, and does not crush it", () => {
  const solids = [{ ...box(0, 1, 2, 1), byX: 1 }];
  expect(moveBox(gridOf("..#. ...."), box(1, 0), 0, 0.1, { solids })).toEqual({
    x: 1,
    y: 0,
    right: cell(2, 0),
    below: solid(0),
    crushed: false,
  });
});

test("solids repeat on a grid that wraps", () => {
  const ring = gridOf("...... ......", true);
  expect(moveBox(ring, box(4, 0), 50, 0, { solids: [box(2, 0)] })).toMatchObject({ x: 1, right: solid(0) });
  expect(moveBox(ring, box(0, 0), 0, 0, { solids: [{ ...box(5, 0), byX: 0.5 }] })).toMatchObject({
    x: 0.5,
    left: solid(0),
  });
});

test.each([
  [() => moveBox(room, box(0, 0), Number.NaN, 0), /a move needs finite/],
  [() => moveBox(room, { x: 0, y: 0 }, 0, 0), /a box needs/],
  [() => moveBox({ ...room, oneWay: [1] }, box(0, 0), 0, 0), /oneWay has 1 cells/],
  [() => moveBox({ width: 2, height: 2 }, box(0, 0), 0, 0), /blocked has 0 cells/],
  [() => moveBox(room, box(0, 0), 0, 0, { cellSize: 0 }), /cellSize/],
  [() => moveBox(room, box(0, 0), 0, 0, { outside: "pit" }), /"wall" or "open"; got pit/],
  [() => moveBox(room, box(0, 0), 0, 0, { solids: [box(3, 3), box(0, 0, -1)] }), /solids\[1\] needs/],
  [() => moveBox({ ...room, wrap: true }, box(0, 0, 1e9), 0, 0), /no larger than/],
])("a caller's mistake is named: %#", (call, message) => {
  expect(call).toThrow(message);
});
